"""The web server: who may ask, and the few things that can be asked for."""

import logging
import secrets
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, TypeVar

import flask
from flask.typing import ResponseReturnValue
from waitress import create_server
from werkzeug.exceptions import HTTPException

from cardsim.kernel.model.errors import CardsimError
from cardsim.replay.content.art import IMAGE_TYPES
from cardsim.replay.pages.rendering import render_page
from cardsim.replay.server.host import Host, Stale

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 64_000  # bytes
THREADS = 8
WAKING = 0.2  # seconds. Windows hears Ctrl-C only between waits.
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# An SVG file can hold a script, which would run if the file were opened as a page.
IMAGE_HEADERS = {
    "Cache-Control": "private, max-age=3600",
    "Content-Security-Policy": (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    ),
}

Result = TypeVar("Result")
Job = tuple[Callable[[], Any], Future[Any]]


class Server:
    """Listens once it is made. Its threads change nothing: they queue jobs for `next_job`'s caller.

    So the match lives in one thread, in which a Python bot, Ctrl-C and saving work as they do in
    the terminal. `images` are by their address within the page's.
    """

    def __init__(self, host: Host, title: str, images: Mapping[str, Path]) -> None:
        self._host = host
        self._images = images
        self._page = render_page("play.html", "play", title)
        self._secret = secrets.token_urlsafe(18)
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._server = create_server(
            self._app(),
            host=LOOPBACK,
            port=0,
            threads=THREADS,
            max_request_body_size=LARGEST_REQUEST,
        )
        port = self._server.effective_port
        self._own_hosts = f"{LOOPBACK}:{port}", f"localhost:{port}"
        self.address = f"http://{LOOPBACK}:{port}/{self._secret}/"
        Thread(target=self._server.run, daemon=True).start()

    def next_job(self) -> Callable[[], None]:
        """Wait a moment for something to do, which may be nothing."""
        try:
            work, future = self._jobs.get(timeout=WAKING)
        except Empty:
            return lambda: None

        def run() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        return run

    def _queued(self, work: Callable[[], Result]) -> Result:
        future: Future[Result] = Future()
        self._jobs.put((work, future))
        return future.result()

    def _app(self) -> flask.Flask:
        app = flask.Flask(__name__, static_folder=None)
        app.before_request(self._guard)
        app.after_request(_with_headers)
        app.register_error_handler(CardsimError, self._refusal)
        app.register_error_handler(HTTPException, _plain_error)
        root = f"/{self._secret}"
        app.add_url_rule(f"{root}/", "page", lambda: self._page)
        app.add_url_rule(f"{root}/state", view_func=self._state)
        app.add_url_rule(f"{root}/act", view_func=self._act, methods=["POST"])
        app.add_url_rule(f"{root}/review", view_func=self._review)
        app.add_url_rule(f"{root}/art/<name>", view_func=self._image)
        return app

    def _guard(self) -> None:
        """Another site could reach this port through the browser, under its own name or origin."""
        headers = flask.request.headers
        own_origin = f"http://{headers.get('Host')}"
        if (
            headers.get("Host") not in self._own_hosts
            or headers.get("Origin", own_origin) != own_origin
        ):
            flask.abort(403, "This server answers only its own page.")
        given = flask.request.path.removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            flask.abort(403, "Open the whole address that cardsim printed in the terminal.")

    def _state(self) -> ResponseReturnValue:
        state = self._host.state
        return ("", 204) if flask.request.args.get("seen", type=int) == state["version"] else state

    def _act(self) -> ResponseReturnValue:
        try:
            request = flask.request.get_json()
        except RecursionError:
            request = None
        if not isinstance(request, dict):
            flask.abort(400, "Send a JSON object.")
        return self._queued(lambda: self._host.act(request))

    def _review(self) -> ResponseReturnValue:
        try:
            return self._queued(self._host.review)
        except CardsimError:
            return flask.redirect("./")

    def _image(self, name: str) -> ResponseReturnValue:
        file = self._images.get(f"art/{name}")
        # It may have been removed since the start, or replaced by a link to elsewhere.
        if file is None or file.resolve() != file or not file.is_file():
            flask.abort(404)
        return file.read_bytes(), {
            "Content-Type": IMAGE_TYPES[file.suffix.lower()],
            **IMAGE_HEADERS,
        }

    def _refusal(self, error: CardsimError) -> ResponseReturnValue:
        return {**self._host.state, "error": str(error)}, 409 if isinstance(error, Stale) else 400


def _plain_error(error: HTTPException) -> ResponseReturnValue:
    return (
        f"{error.description}\n",
        error.code or 500,
        {"Content-Type": "text/plain; charset=utf-8"},
    )


def _with_headers(response: flask.Response) -> flask.Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response
