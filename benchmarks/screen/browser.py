"""Headless Chromium that reaches nothing but this computer."""

import contextlib
import shutil
from collections.abc import Iterator

from playwright.sync_api import Browser, Page, sync_playwright

# This replaces Playwright's own list, so it names again the features that use the network. The rest are the
# browser's toolbar, which doubles the cost of opening a page.
FEATURES_OFF = """
    AimEnabled DialMediaRouteProvider HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
    NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch Translate PaintHolding DestroyProfileOnBrowserClose
    InitialWebUI PreloadTopChromeWebUI SpareRendererForSitePerProcess WebUIOmniboxAimPopup WebUIOmniboxFullPopup
    WebUIOmniboxPopup WebUIReloadButton
"""
FLAGS = [
    f"--disable-features={','.join(FEATURES_OFF.split())}",
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
]
SIZES = {"phone": (390, 844), "tablet": (1180, 820), "upright": (820, 1180), "laptop": (1440, 900)}


def chromium_path() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextlib.contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=[*FLAGS, *flags])


def resize(page: Page, size: str) -> None:
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))


def wait_for_view(page: Page, view: str = "") -> None:
    page.wait_for_selector(f"body[data-connection=open] #view > div{view and f'.{view}'}")


def screen_address(output: str) -> str:
    return output.partition("Screen: ")[2].split()[0]


def open_page(browser: Browser, address: str, script: str = "") -> Page:
    """In a profile of its own, at a tablet's size."""
    page = browser.new_page()
    resize(page, "tablet")
    page.add_init_script(script)
    page.goto(address)
    wait_for_view(page)
    return page
