"""Using a page as a hand does: by coordinates, so that whatever lies on top takes the click."""

SIZES = {
    "phone": {"width": 390, "height": 720},
    "laptop": {"width": 1366, "height": 650},
    "desktop": {"width": 1920, "height": 1080},
}


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click(page, selector):
    page.mouse.click(*middle(page.locator(selector).first))


def is_in_view(page, selector):
    """All of it is within the window, to a pixel."""
    box, window = page.locator(selector).first.bounding_box(), page.viewport_size
    ends = (box["x"], box["width"], window["width"]), (box["y"], box["height"], window["height"])
    return all(start >= -1 and start + length <= room + 1 for start, length, room in ends)
