"""The server's refusals, results and reports, as the browser words them."""

from playwright.sync_api import expect

from tests.browser.screens import button


def test_a_refusal_a_result_and_an_import_report_are_in_spanish(visit):
    page = visit(locale="es-ES")
    page.request.post("/api/v1/guests", data={})
    wanted = {"kind": "hand", "options": {"letters": "aretiin"}}
    page.goto(f"/play/{page.request.post('/api/v1/games', data=wanted).json()['id']}")
    page.get_by_label("Tu palabra").fill("zoo")
    page.get_by_label("Tu palabra").press("Enter")
    expect(page.get_by_text("«zoo» no está en tu mano: falta Z, O, O.")).to_be_visible()

    page.get_by_label("Tu palabra").fill("tin")
    page.get_by_label("Tu palabra").press("Enter")
    expect(page.get_by_role("region", name="Puntos").locator(".figure")).to_have_text("9")
    button(page, "Terminar").click()
    expect(page.get_by_role("img", name="inertia")).to_be_visible()
    page.goto("/history")
    expect(page.get_by_text("9 de 99 con ARETIIN")).to_be_visible()

    page.goto("/words/import")
    page.get_by_label("Palabras, o celdas").fill("niño\naño\nchico\ncalle\nperro\nseñor\nr2d2\n")
    button(page, "Leer estas palabras").click()
    expect(page.get_by_text("forman una lista para dictado")).to_be_visible()
    page.get_by_role("radio").last.check()
    expect(page.get_by_text("Fichas elegidas: Español.")).to_be_visible()
    expect(page.get_by_text("«r2d2» contiene «2», que no es una ficha")).to_be_visible()
