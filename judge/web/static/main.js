// Pages come whole from the server. This adds what they ask for with data- attributes.

import { enhance } from "./enhance.js";
import { handleForms } from "./forms.js";
import { follow } from "./live.js";
import { all } from "./page.js";
import { remember } from "./values.js";
import { handleWidgets } from "./widgets.js";

handleForms();
handleWidgets();
enhance(document);
all(document, "form[data-changes]", HTMLElement).forEach(remember);
for (const part of all(document, "[data-live]", HTMLElement)) follow(part);
for (const form of all(document, "form[data-at-once]", HTMLFormElement)) form.requestSubmit();
