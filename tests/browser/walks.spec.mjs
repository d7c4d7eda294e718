// Seeded random walks over edits, modes, lessons, tabs, Back and reload, against a plain model.
import { random } from "../shared/workloads.mjs";
import { appOn, expect, test } from "./fixtures.mjs";

const WALKS = 6;
const MOVES = 45;
const MOST_RECENT = 12;
const EXAMPLES = { frees: "ABBA\nCC..", "one-column": "M\nK\nD\nD\nK\nM" };
const TABS = { watch: "Watch", play: "Solve", predict: "Predict" };

/** What a user expects of one tab. */
class Tab {
  entries = [];
  at = -1;
  /** The moves of the last game on each input. */
  games = new Map();
  isTyping = false;

  constructor(page, url) {
    Object.assign(this, { page, app: appOn(page, url) });
  }

  get here() {
    return this.entries[this.at];
  }

  push(change) {
    const entry = { ...this.here, ...change };
    this.entries.splice(++this.at, Infinity, { ...entry, order: this.games.get(entry.text) ?? "" });
    this.isTyping = false;
  }

  /** Back, Forward or a reload. An entry's game is then the one to go on with. */
  arrive(by) {
    this.at += by;
    this.isTyping = false;
    const { mode, text, order } = this.here;
    if (mode === "play" && order) this.games.set(text, order);
  }

  async stopTyping() {
    await this.app.id("input").blur();
    this.isTyping = false;
  }

  async check() {
    const { app, page, here } = this;
    if (here.isHome) return expect(page.locator(".cards")).toBeVisible();
    await expect(app.button(TABS[here.mode])).toHaveAttribute("aria-current", "page");
    await expect(app.id("input")).toHaveValue(here.text);
    if (here.mode === "watch") await app.isAt(here.step);
    if (here.mode === "play")
      await expect(page.locator(".status")).toHaveText(`Your order: ${here.order || "–"}`);
  }
}

/** Each gives false where it does not apply. `kept.latest` is the draft that all tabs share. */
const MOVES_OF = {
  async type(tab, kept, pick) {
    if (kept.texts.length === MOST_RECENT) return false;
    const letters = [..."NOPQRSTUVWXY"];
    const pair = () => letters.splice(letters.indexOf(pick(letters)), 1)[0].repeat(2);
    const text = Array.from({ length: 5 }, pair).join("");
    await tab.app.type(text);
    // Of a run of typing, only its last text has to stay.
    if (tab.isTyping) kept.needed.delete(tab.here.text);
    else tab.push();
    Object.assign(tab.here, { text, step: 0, order: "" });
    tab.isTyping = true;
    kept.texts.push(text);
    kept.needed.add(text);
    kept.latest = text;
  },
  async example(tab, _, pick) {
    const [id, text] = pick(Object.entries(EXAMPLES).filter(([, own]) => own !== tab.here.text));
    await tab.app.choose("Examples…", id);
    tab.push({ text, step: 0 });
  },
  async mode(tab, _, pick) {
    const mode = pick(Object.keys(TABS).filter((other) => other !== tab.here.mode));
    await tab.app.click(TABS[mode]);
    tab.push({ mode });
  },
  async act(tab) {
    const { app, here, games } = tab;
    await tab.stopTyping();
    if (here.mode === "watch") {
      await app.click("Step forward");
      return void here.step++;
    }
    const letter = here.text[2 * here.order.length];
    if (here.mode !== "play" || !/^[N-Y]+$/.test(here.text) || here.order.length > 2) return false;
    await app.click(new RegExp(`^${letter}: row`));
    here.order += letter;
    games.set(here.text, here.order);
  },
  async elsewhere(tab) {
    const lessons = tab.page.getByRole("navigation", { name: "Lessons" }).getByRole("link");
    await lessons.nth(2).click();
    await expect(lessons.nth(2)).toHaveAttribute("aria-current", "page");
    await tab.app.id("edit-input").waitFor();
    await lessons.first().click();
    tab.push({ isOther: true });
    tab.push({ isOther: false });
  },
  async home(tab, kept) {
    if (!kept.latest) return false;
    await tab.page.getByRole("link", { name: "Chalkstep home" }).click();
    await tab.page
      .getByRole("link", { name: /^Watch: / })
      .first()
      .click();
    tab.push({ isHome: true });
    tab.push({ isHome: false, mode: "watch", step: 0, text: kept.latest });
  },
  back: (tab) => travel(tab, -1),
  forward: (tab) => travel(tab, 1),
  async reload(tab) {
    await tab.page.reload();
    tab.arrive(0);
  },
};

/** Goes on past the home page and the other lesson. */
async function travel(tab, by) {
  if (!tab.entries[tab.at + by]) return false;
  do {
    await (by < 0 ? tab.page.goBack() : tab.page.goForward());
    tab.arrive(by);
    if (tab.here.isHome) await tab.check();
  } while (tab.here.isHome || tab.here.isOther);
}

for (let seed = 1; seed <= WALKS; seed++) {
  test(`walk ${seed} loses nothing`, async ({ app: _, page, context, site }) => {
    const below = random(seed);
    const pick = (list) => list[below(list.length)];
    const tabs = [new Tab(page, site.url), new Tab(await context.newPage(), site.url)];
    for (const tab of tabs) {
      await tab.app.open("tiles", { input: EXAMPLES.frees, step: 0 });
      tab.push({ mode: "watch", step: 0, text: EXAMPLES.frees });
    }
    const kept = { texts: [], needed: new Set() };
    const names = [...Object.keys(MOVES_OF), "act", "act", "back", "mode", "switch"];
    for (let made = 0; made < MOVES; ) {
      const [name, [tab]] = [pick(names), tabs];
      await test.step(`${made}: ${name}`, async () => {
        if (name === "switch") {
          await tab.stopTyping();
          await tabs.reverse()[0].page.bringToFront();
        } else if ((await MOVES_OF[name](tab, kept, pick)) === false) return;
        await tabs[0].check();
        made++;
      });
    }

    const [{ app }] = tabs;
    await app.id("input").blur();
    await app.open("tiles", { input: "AA", step: 0 });
    const offered = [];
    const count = await app.recentInputs().count();
    // Each choice comes to the front, so the last in the list is always one not yet seen.
    for (let seen = 0; seen < count; seen++) {
      await app.choose("Examples…", await app.recentInputs().last().getAttribute("value"));
      offered.push(await app.text());
    }
    expect(offered).toEqual(expect.arrayContaining([...kept.needed]));
    expect(kept.texts).toEqual(expect.arrayContaining(offered));
  });
}
