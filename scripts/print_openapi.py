"""Print the OpenAPI document, from which the browser app's types are generated."""

import json

from wordhall.web.app import create_routes

if __name__ == "__main__":
    print(json.dumps(create_routes().openapi()))
