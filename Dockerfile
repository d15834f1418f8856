FROM debian:bookworm-slim AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates gcc python3-dev python3-venv
RUN python3 -m venv /opt/uv && /opt/uv/bin/pip install "uv>=0.9"
ENV UV_PROJECT_ENVIRONMENT=/opt/wordhall UV_PYTHON=/usr/bin/python3 UV_COMPILE_BYTECODE=1
WORKDIR /source
# The dependencies get a layer of their own, which a change to the source does not rebuild.
COPY pyproject.toml uv.lock ./
RUN /opt/uv/bin/uv sync --frozen --no-dev --extra postgres --no-install-project
COPY . ./
RUN /opt/uv/bin/uv sync --frozen --no-dev --extra postgres --no-editable

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin wordhall \
    && install --directory --owner wordhall --group wordhall --mode 700 /data
COPY --from=build /opt/wordhall /opt/wordhall
ENV PATH=/opt/wordhall/bin:$PATH WORDHALL_HOME=/data WORDHALL_HOST=0.0.0.0 WORDHALL_PORT=8000
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s --interval=15s --timeout=5s \
    CMD python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:$WORDHALL_PORT/healthz')"
ENTRYPOINT ["wordhall"]
CMD ["serve"]
