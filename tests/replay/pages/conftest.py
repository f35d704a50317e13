"""Headless Chromium, for the tests of every page."""

import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("the pages are not tested: there is no chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a page's bytes from a file. Any error, dialog or request fails the test."""
    faults, pages = [], []
    file = tmp_path / "page.html"

    def open_page(content, link="", **options):
        file.write_bytes(content)
        page = browser.new_page(**options)
        pages.append(page)
        for trouble in ("console", "pageerror", "dialog"):
            page.on(trouble, lambda fault: faults.append(fault))
        page.on("request", lambda sent: sent.url.startswith(file.as_uri()) or faults.append(sent))
        page.goto(file.as_uri() + link)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []
