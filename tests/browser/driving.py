"""Serves the web page as a plain static host would, and uses it in a real browser."""

import functools
import os
import shutil
import threading
import time
from collections.abc import Callable
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, TypeVar

from selenium import webdriver
from selenium.common.exceptions import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

BROWSERS = ("chromium", "firefox")
Found = TypeVar("Found")


class Host:
    """Serves a copy of the page under a sub-path, on loopback, with no special headers."""

    def __init__(self, page: Path, work: Path) -> None:
        self.folder = work / "site/class/icl lab"
        shutil.copytree(page, self.folder, ignore=shutil.ignore_patterns("*.tar"))
        self.asked: list[str] = []
        self.port = 0
        self.start()

    def start(self) -> None:
        asked = self.asked

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_: object) -> None:
                asked.append(self.path)

        handler = functools.partial(Handler, directory=str(self.folder.parents[1]))
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        self.port = self.server.server_port
        self.address = f"http://127.0.0.1:{self.port}/class/icl%20lab/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self.server.shutdown()
        self.server.server_close()


def start_driver(name: str, build: Path, downloads: Path) -> webdriver.Remote:
    if name == "firefox":
        fox = webdriver.FirefoxOptions()
        fox.binary_location = str(build / "browsers/bin/FirefoxApp/firefox")
        fox.add_argument("-headless")
        fox.set_preference("browser.download.folderList", 2)
        fox.set_preference("browser.download.dir", str(downloads))
        fox.set_preference("pdfjs.disabled", True)
        fox.set_preference("browser.download.alwaysOpenPanel", False)
        fox.enable_bidi = True
        gecko = str(build / "browsers/bin/geckodriver")
        libraries = os.environ | {"LD_LIBRARY_PATH": str(build / "browsers/lib")}
        return webdriver.Firefox(fox, webdriver.FirefoxService(gecko, env=libraries))
    chrome = webdriver.ChromeOptions()
    chrome.binary_location = "/usr/bin/chromium"
    for flag in ("headless=new", "disable-background-networking", "disable-dev-shm-usage"):
        chrome.add_argument("--" + flag)
    if os.geteuid() == 0:
        chrome.add_argument("--no-sandbox")  # It will not start as root otherwise.
    saving = {"download.default_directory": str(downloads)}
    saving_many = {"profile.default_content_setting_values.automatic_downloads": 1}
    chrome.add_experimental_option("prefs", saving | saving_many)
    chrome.enable_bidi = True
    return webdriver.Chrome(chrome, webdriver.ChromeService("/usr/bin/chromedriver"))


class Student:
    """Sits at a browser on a screen of 1366 × 768, and finds things as `iclLab.describe` says."""

    def __init__(self, name: str, build: Path, work: Path) -> None:
        self.downloads = work / "downloads"
        self.downloads.mkdir()
        self.driver = start_driver(name, build, self.downloads)
        self.errors: list[str] = []
        self.driver.script.add_javascript_error_handler(
            lambda entry: self.errors.append(entry.text)
        )
        self.driver.script.add_console_message_handler(
            lambda entry: self.errors.extend([entry.text] if entry.level == "error" else [])
        )
        self.fit()

    def fit(self) -> None:
        """The browser's own bars and the task bar leave this much."""
        self.driver.browsing_context.set_viewport(
            self.driver.current_window_handle, {"width": 1366, "height": 640}
        )

    def wait(self, what: str, find: Callable[[], Found | None], seconds: float = 60) -> Found:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            if found := find():
                return found
            time.sleep(0.1)
        raise AssertionError(f"Waited in vain for {what}. The console has: {self.errors}")

    def state(self) -> dict[str, Any]:
        try:
            return (
                self.driver.execute_script("return !window.isOld && window.iclLab?.describe()")
                or {}
            )
        except JavascriptException as error:
            if "unloaded" not in str(error):  # A first visit reloads itself.
                raise
            return {}

    def settle(self) -> dict[str, Any]:
        time.sleep(0.3)
        return self.wait("results", lambda: (now := self.state()).get("settled") and now or None)

    def open(self, address: str) -> dict[str, Any]:
        self.driver.get(address)
        return self.settle()

    def reload(self) -> dict[str, Any]:
        """This is F5. The driver's own reload may go round the service worker."""
        self.driver.execute_script("window.isOld = true; setTimeout(() => location.reload())")
        return self.settle()

    def find(self, wanted: str) -> list[int] | None:
        """Takes a name or a whole text, and returns the box of the first such part in sight."""
        parts = self.state().get("parts", [])
        boxes = [part["box"] for part in parts if wanted in (part["name"], part["text"])]
        return min((box for box in boxes if box[2] > 0), default=None)

    def box(self, wanted: str) -> list[int]:
        return self.wait(wanted, lambda: self.find(wanted), 30)

    def reads(self, words: str) -> None:
        self.wait(words, lambda: any(words in p["text"] for p in self.state().get("parts", [])), 60)

    def stroke(self, points: list[tuple[float, float]], kind: str = "mouse") -> None:
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=30)
        for index, (x, y) in enumerate(points):
            actions.pointer_action.move_to_location(int(x), int(y))
            if index == 0:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pause(0.05).pointer_up()
        actions.perform()
        time.sleep(0.3)

    def click(self, *path: str, kind: str = "mouse") -> None:
        for wanted in path:
            x, y, width, height = self.box(wanted)
            self.stroke([(x + width / 2, y + height / 2)], kind)

    def drag(self, key: str, start: float, end: float, kind: str = "mouse") -> None:
        x, y, width, height = self.box(f"{key}/QSlider")
        shares = [start + (end - start) * step / 8 for step in range(9)]
        self.stroke([(x + width * share, y + height / 2) for share in shares], kind)

    def type(self, keys: str) -> None:
        webdriver.ActionChains(self.driver).send_keys(keys).perform()
        time.sleep(0.3)

    def pick(self, file: Path, *path: str) -> None:
        """A driver cannot use the system's picker, so it fills in the element that opens it."""
        self.driver.execute_script("HTMLInputElement.prototype.showPicker = () => {}")
        self.click(*path)
        self.driver.find_element("css selector", "input[type=file]").send_keys(str(file))

    def downloaded(self, pattern: str) -> Path:
        def whole() -> Path | None:
            return next((f for f in self.downloads.glob(pattern) if f.stat().st_size), None)

        return self.wait(pattern, whole)
