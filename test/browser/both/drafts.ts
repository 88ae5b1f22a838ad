// No text that stood in an editor is lost, unless the user deletes it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL } from "../../support/tiers.js";

async function codeIn({ page }) {
  await page.waitForSelector(".cm-content");
  return page.evaluate(() =>
    document.querySelector(".cm-placeholder")
      ? ""
      : [...document.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n"),
  );
}

/** Each draft as its language and text, found by stepping through the menu with the arrow keys. */
async function allDrafts(tab) {
  await (await tab.page.waitForSelector("#drafts")).focus();
  await tab.keys("Home");
  const found = [];
  for (let left = await tab.page.$eval("#drafts", (menu) => menu.length); left > 0; left--) {
    found.push([await tab.page.$eval("#language", (menu) => menu.value), await codeIn(tab)]);
    await tab.keys("ArrowDown");
  }
  return found;
}

/** Opens the Check view with just these items in localStorage. */
async function openWith({ tab, address }, items) {
  await tab.open(`${address}licences.txt`);
  await tab.page.evaluate((all) => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, all);
  }, items);
  await tab.open(`${address}?view=check`);
}

/** What a user does in a tab. A user's `undoable` holds the texts that Undo may bring back there. */
const ACTIONS = {
  async type({ tab }) {
    await tab.page.focus(".cm-content");
    await tab.keys("End", "7");
  },
  paste: ({ tab }, fresh) => tab.paste(fresh),
  async undo({ tab, undoable }) {
    await tab.page.focus(".cm-content");
    await tab.keys("Control+z");
    expect([...undoable], "Undo stays within its draft").toContain(await codeIn(tab));
  },
  async reload({ tab, text }) {
    await tab.page.reload();
    expect(await codeIn(tab), "a reload keeps the code").toBe(text);
  },
  async switch({ tab, undoable }) {
    const menu = await tab.page.$("#drafts");
    const next = await menu.evaluate((one) => one.options[(one.selectedIndex + 1) % one.length].value);
    await menu.select(next);
    undoable.clear();
  },
  delete: ({ tab, text }) => text && tab.press("Delete"),
  async reopen(user, _, { newTab, address }) {
    await user.tab.page.close();
    user.tab = await newTab();
    await user.tab.open(`${address}?view=check`);
  },
};

export function draftsSuite(context) {
  test("in any run of typing, pastes, undo, switches and reloads in two tabs, no text is lost", async () => {
    const step = fc.tuple(fc.constantFrom(0, 1), fc.constantFrom(...Object.keys(ACTIONS), "paste", "type", "undo"));
    const property = fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 14 }), async (steps) => {
      const { tab, newTab, address } = context();
      await tab.open(`${address}licences.txt`);
      const users = [{ tab: await newTab() }, { tab: await newTab() }];
      await openWith({ ...users[0], address }, { "knightwalk.draft": '{"text":"first = 1","language":"python"}' });
      await codeIn(users[0].tab);
      await users[1].tab.open(`${address}?view=check`);
      for (const user of users) Object.assign(user, { text: await codeIn(user.tab), undoable: new Set(["first = 1"]) });
      const owed = new Set(["first = 1"]);

      for (const [i, [which, action]] of steps.entries()) {
        const user = users[which];
        const before = user.text;
        await user.tab.page.bringToFront();
        await ACTIONS[action](user, `pasted${i} = 1`, context());
        user.text = await codeIn(user.tab);
        user.undoable.add(user.text);
        // Typing and its undoing make a new version of a text, and the old one may go.
        const isVersion = action === "type" || (action === "undo" && before.startsWith(user.text));
        if (isVersion || action === "delete") owed.delete(before);
        for (const { text } of users) if (text) owed.add(text);
      }

      for (const user of users) await user.tab.page.close();
      await tab.page.evaluate(() => sessionStorage.clear());
      await tab.open(`${address}?view=check`);
      expect((await allDrafts(tab)).map(([, text]) => text)).toEqual(expect.arrayContaining([...owed]));
    });
    // A paste in one tab and a reload of the other; Undo after a switch; an edit under a tab that is then closed.
    const known = "1 paste, 0 reload, 1 switch, 1 undo, 0 paste, 1 switch, 1 switch, 1 type, 0 reopen";
    const examples = [[known.split(", ").map((one) => [Number(one[0]), one.slice(2)])]];
    // The first run is that one. A tab takes Firefox three times as long to open, so its seeded runs are in the full suite.
    const quickRuns = context().name === "Firefox" ? 1 : 2;
    await fc.assert(property, { examples, numRuns: ALL ? 8 : quickRuns, endOnFailure: true });
  });

  test("the drafts of each earlier release open whole, and one can be deleted and restored", async () => {
    const { tab } = context();
    const single = { text: "class Solution {\n\t// é ½ <b>\n\n}\n", language: "java" };
    const listed = { text: "def f(n):\n    return n", language: "python", time: 1760000000000 };
    const latest = { text: "let a = 1;", language: "typescript", time: 1760000009000 };
    // 7bec360 stored one draft, with no time. fb6b0e9 added keys of this form, and kept blank drafts.
    await openWith(context(), {
      "knightwalk.draft": JSON.stringify(single),
      "knightwalk.draft.30212345671234567": JSON.stringify(listed),
      "knightwalk.draft.9876543211234": JSON.stringify(latest),
      "knightwalk.draft.5": '{"text":" ","language":"go","time":1}',
    });
    const all = [latest, listed, single].map(({ language, text }) => [language, text]);
    expect(await allDrafts(tab)).toEqual(all);
    await tab.press("Delete");
    await tab.press("Restore");
    expect(await codeIn(tab)).toBe(single.text);
    await tab.press("Delete");
    await tab.page.reload();
    await tab.page.waitForSelector("#drafts");
    await tab.page.select("#drafts", "1");
    expect(await allDrafts(tab)).toEqual(all.slice(0, 2));

    // Typing adds no draft, and a full storage is not passed over in silence.
    await ACTIONS.type({ tab });
    await tab.textOf("[for=drafts]").toBe("Drafts (2)");
    await tab.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await ACTIONS.type({ tab });
    await tab.textOf(".check .error").toContain("does not let the page save");
  });
}
