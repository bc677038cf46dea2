"""An owner at the editor."""

import io
from math import cos, pi, sin

from PIL import Image, ImageDraw

from october73.engine.hexes import Grid

SINAI = Grid(33, 37)


def pixel(hex_):
    """Where a hex lies in a photo that was taken askew."""
    return _photographed(*SINAI.centre(SINAI.parse(hex_)))


def _photographed(x, y):
    depth = 1 + 0.004 * y
    return (60 + 28 * x + 2 * y) / depth, (90 - 1.5 * x + 29 * y) / depth


def photo(*dotted):
    image = Image.new("RGB", (1000, 1100), "#e8e0c0")
    pen = ImageDraw.Draw(image)
    for x, y in map(SINAI.centre, SINAI.hexes):
        corners = [(x + cos(n * pi / 3) / 3**0.5, y + sin(n * pi / 3) / 3**0.5) for n in range(6)]
        pen.polygon([_photographed(*corner) for corner in corners], outline="#555")
    for hex_ in dotted:
        pen.circle(pixel(hex_), 6, "#c00000")
    image.save(data := io.BytesIO(), "PNG")
    return {"name": "map.png", "mimeType": "image/png", "buffer": data.getvalue()}


class Owner:
    def __init__(self, player):
        self.page = player.page

    def press(self, label):
        self.page.get_by_role("button", name=label).first.click()

    def pick(self, label):
        self.page.get_by_role("radio", name=label, exact=True).check()

    def turn_to(self, title):
        self.page.get_by_role("navigation").get_by_role("link", name=title).first.click()
        self.page.locator("nav [aria-current]", has_text=title).wait_for()

    def cell(self, row, column):
        """Both are counted from the headings, at 0."""
        return self.page.locator(f".cells tr:nth-child({row + 1}) > :nth-child({column + 2})")

    def type_in(self, row, column, text):
        self.cell(row, column).click()
        self.page.keyboard.type(f"{text}\n")

    def paste(self, text):
        self.page.evaluate(
            """text => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                const event = new ClipboardEvent("paste", { clipboardData });
                document.activeElement.dispatchEvent(event);
            }""",
            text,
        )

    def verdict(self):
        return self.page.locator("set-editor[aria-busy=false] > aside").inner_text()

    def on_screen(self, *hexes):
        self.page.wait_for_selector(".map-page .layer:first-child g", state="attached")
        return self.page.evaluate(
            """hexes => {
                const { viewport, surface, pieces } = document.querySelector("set-editor").page;
                const centres = hexes.map((hex) => (surface ?? pieces).layout.centre(hex));
                viewport.camera.centreOn(centres[0], 0.5);
                const { left, top } = viewport.element.getBoundingClientRect();
                return centres.map((it) => viewport.camera.project(it))
                    .map(({ x, y }) => [left + x, top + y]);
            }""",
            hexes,
        )

    def click_hex(self, hex_):
        self.page.mouse.click(*self.on_screen(hex_)[0])

    def drag(self, *hexes):
        first, *others = self.on_screen(*hexes)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in others:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def pin(self, hex_):
        box = self.page.locator(".aligning image").evaluate(
            "it => it.getBoundingClientRect().toJSON()"
        )
        x, y = (axis * box["width"] / 1000 for axis in pixel(hex_))
        self.page.mouse.click(box["x"] + x, box["y"] + y)
        self.page.keyboard.type(hex_)
