"""A tablet, phone or screen, worked by what is written on it."""

from playwright.sync_api import expect

HOST = "scorekeeper.test"


class Device:
    def __init__(self, browser, client, locale="en-GB", size=(1024, 768)):
        self.url = client.url.replace("127.0.0.1", HOST)
        self.page = browser.new_context(locale=locale, viewport={"width": size[0], "height": size[1]}).new_page()
        self.page.set_default_timeout(15_000)
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        self.page.goto(f"{self.url}/#key={client.key}")
        self.page.locator("main h1").wait_for(state="attached")

    def go(self, place):
        self.page.goto(f"{self.url}/#{place}")
        return self

    def button(self, name, within=None):
        scope = self.page.get_by_role("group", name=within, exact=True) if within else self.page
        dialog = self.page.get_by_role("dialog")
        return (dialog if not within and dialog.count() else scope).get_by_role("button", name=name, exact=True)

    def tap(self, *names, within=None):
        for name in names:
            self.settle()
            self.button(name, within).first.click()
        return self

    def settle(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")
        expect(self.page.locator("main[aria-busy=true]")).to_have_count(0)

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).last.fill(text)
        return self

    def throw(self, dice):
        return self.tap(*dice, within="Tap in the dice thrown")

    def pick(self, faces):
        self.settle()
        for face in faces:
            self.button(face, "Dice on the table").and_(self.page.locator("[aria-pressed=false]")).first.click()
        return self

    def cards(self, numbers):
        return self.tap(*numbers.split(), within="Tap the card")

    def shows(self, *texts):
        for text in texts:
            expect(self.page.locator("body")).to_contain_text(text)
        return self

    def lacks(self, text):
        expect(self.page.locator("body")).not_to_contain_text(text)
        return self

    @property
    def game_path(self):
        self.page.wait_for_url("**/#/games/*")
        return self.page.url.partition("#")[2]
