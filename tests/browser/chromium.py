"""The machine's Chromium, opened as a phone on the LAN would open the server: by a name, without a secure context."""

import shutil

HOSTNAME = "kortbord.test"
SMALL_PHONE, PHONE, TABLET, DESKTOP = SIZES = (360, 640), (390, 664), (820, 1180), (1440, 900)


# The address bar's pop-ups cost half a second of CPU for each window. This list replaces Playwright's own, so the
# rest repeats what matters of that.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints,PaintHolding,AimEnabled,"
    "NetworkTimeServiceQuerying,PreconnectToSearch"
)


def find_chromium():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


def launch(playwright):
    arguments = [f"--host-resolver-rules=MAP {HOSTNAME} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
    arguments.append(f"--disable-features={UNWANTED_FEATURES}")
    return playwright.chromium.launch(executable_path=find_chromium(), args=arguments)


def new_person(browser, server, size=PHONE, **options):
    """A browser with cookies and storage of its own. Phones and tablets have a touch screen."""
    defaults = {"locale": "en-GB", "has_touch": size[0] < DESKTOP[0], "reduced_motion": "reduce"}
    viewport = {"width": size[0], "height": size[1]}
    return browser.new_context(base_url=server.url, viewport=viewport, **defaults | options)
