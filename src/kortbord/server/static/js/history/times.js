// Writes each `<time data-seconds>` in the reader's own time zone, and keeps a list fresh after the back button.

import { language } from "../lib/i18n.js";

const format = new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, {
  dateStyle: "medium",
  timeStyle: "short",
});

for (const time of document.querySelectorAll("time")) {
  const date = new Date(1000 * Number(time.dataset.seconds));
  Object.assign(time, { dateTime: date.toISOString(), textContent: format.format(date) });
}

addEventListener("pageshow", (event) => event.persisted && location.reload());
