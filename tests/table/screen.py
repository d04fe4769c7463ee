"""A page in Chromium, worked the way that a player works it."""

import copy
import json
import re

from .hosting import PATIENCE

# Drawing the transitions would take most of a test's time.
DESK = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
STILL_PHONE = {**PHONE, "reduced_motion": "reduce"}
# So would painting the wood, the cloth and the shadows, none of which takes up any room.
UNPAINTED = """
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`* {
        background-image: none !important; box-shadow: none !important; filter: none !important;
    }`);
    document.adoptedStyleSheets = [sheet];
"""


def as_shown(sentence):
    """One of the library's sentences, as the page prints it."""
    return re.sub(r"(?<!\S)-(?=\d)", "−", sentence.replace("_", " "))


def figures(table):
    rows = table.locator("tbody tr").all()
    cells = [row.locator("td").all_inner_texts() for row in rows]
    return [tuple(int(cell.replace("−", "-")) for cell in row) for row in cells]


class Screen:
    def __init__(
        self, browser, url, table=None, seat=0, device=DESK, prefix="trickcore.", **remembered
    ):
        """With a laid ``table``, arrive in its ``seat``, or with `None` as a watcher."""
        origin = "/".join(url.split("/")[:3])
        remembered = {"pace": "instant", **remembered}
        if table is not None:
            url = f"{url}/#table={table.id}"
            remembered["token"] = None if seat is None else table.tokens[seat]
        stored = [{"name": prefix + k, "value": json.dumps(v)} for k, v in remembered.items()]
        storage = {"origins": [{"origin": origin, "localStorage": stored}]}
        self.origin, self.table = origin, table
        context = browser.new_context(storage_state=storage, **device)
        context.add_init_script(UNPAINTED)
        self.faults = faults = []
        # The context also reports the requests of workers and service workers.
        context.on("weberror", lambda error: faults.append(error.error.stack))
        own = (f"{origin}/", f"blob:{origin}/")
        context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        context.on("response", lambda r: r.status < 400 or faults.append(r.url))
        context.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        self._open(context, url)

    def new_tab(self, url):
        """Return another tab of the same browser."""
        tab = copy.copy(self)
        tab._open(self.page.context, url)
        return tab

    def _open(self, context, url):
        self.page = page = context.new_page()
        #: The type of each request that the page has sent.
        self.requests = requests = []
        page.on(
            "websocket",
            lambda socket: socket.on("framesent", lambda t: requests.append(json.loads(t)["type"])),
        )
        page.goto(url)
        self.hand = page.locator("#hand .card")
        self.playable = page.locator("#hand .card:not(.barred)")
        self.centre = page.locator("#centre")
        self.prompt = page.locator("#prompt")
        self.send = page.locator("#send")

    @property
    def table_id(self):
        return self.page.url.split("=")[1]

    def move_to(self, table):
        """Open another table at which this visitor has the same seat."""
        self.page.goto(f"{self.origin}/?{table.id}#table={table.id}")

    def take_the_clock(self):
        """Load the page again, with timers that `page.clock` can wind forward."""
        self.page.clock.install()
        self.page.reload()

    def press(self, name):
        self.button(name).click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def card(self, code):
        return self.page.locator(f"#hand [data-card='{code}']")

    def seat(self, number):
        return self.page.locator(f".seat[data-seat='{number}']")

    def cards(self, selector="#hand .card"):
        return self.page.locator(selector).evaluate_all("all => all.map(n => n.dataset.card)")

    def wait_for(self, *moments):
        """Wait until the table asks for one of these things, and say which."""
        # Playwright's own waiting looks only twice a second.
        return self.page.evaluate(
            """([moments, patience]) => new Promise((resolve, reject) => {
                const table = document.getElementById("table");
                const look = () => {
                    if (moments.includes(table.dataset.asking)) resolve(table.dataset.asking);
                };
                new MutationObserver(look).observe(table, { attributes: true });
                setTimeout(() => reject(Error(`Still ${table.dataset.asking}`)), patience);
                look();
            })""",
            [moments, PATIENCE * 1000],
        )

    def corner_of(self, card):
        """A point on the strip of a card that its neighbour leaves showing."""
        return card.evaluate(
            """async (node) => {
                const running = document.getAnimations().filter((a) => a.playState !== "paused");
                await Promise.allSettled(running.map((animation) => animation.finished));
                const { x, y, width, height } = node.getBoundingClientRect();
                return [x + width * 0.24, y + height * 0.3];
            }"""
        )

    def click(self, card):
        self.page.mouse.click(*self.corner_of(card))

    def double_click(self, x, y):
        """The page is drawn again between the two clicks, as it would be for a person."""
        self.page.mouse.move(x, y)
        for count in (1, 2):
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def press_twice(self, name):
        self.double_click(*self.corner_of(self.button(name)))

    def tap(self, card):
        self.page.touchscreen.tap(*self.corner_of(card))

    def drag(self, card, target):
        mouse = self.page.mouse
        mouse.move(*self.corner_of(card))
        box = target.bounding_box()
        mouse.down()
        mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=2)
        mouse.up()
        self.page.locator(".dragged").wait_for(state="detached")

    def answer(self, moment):
        """With the keyboard, give the first answer that the table offers, and see it taken."""
        if moment == "to_pick":
            while (send := self.send).is_hidden():
                self.playable.first.press("Enter")
        else:
            send = (
                self.centre.locator(".call:not([aria-disabled])").last
                if moment == "to_call"
                else self.playable.first
            )
        node = send.element_handle()
        node.press("Enter")
        node.wait_for_element_state("hidden")

    def play_out_the_match(self):
        """Tricks must collect themselves. Returns the size of each hand that was played."""
        sizes = []
        steps = ["to_call", "to_pick", "to_play"]
        while (moment := self.wait_for(*steps, "hand_scored", "finished")) != "finished":
            sizes.append(self.hand.count())
            while moment != "hand_scored":
                self.answer(moment)
                moment = self.wait_for(*steps, "hand_scored")
            self.press("Continue")
        return sizes

    def play_out_the_hand(self, collect=True):
        """Drag cards to the centre until the hand is scored. Returns the tricks collected."""
        tricks, moments = 0, ["to_play", "hand_scored", *["trick_won"] * collect]
        while (moment := self.wait_for(*moments)) != "hand_scored":
            if moment == "trick_won":
                tricks += 1
                self.press("Collect")
                self.page.locator(".trick.won").wait_for(state="detached")
            else:
                card = self.card(self.playable.first.get_attribute("data-card"))
                self.drag(card, self.centre)
                card.wait_for(state="detached")
        return tricks
