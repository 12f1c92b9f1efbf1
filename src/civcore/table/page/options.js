// A form for a game's options, made from its JSON Schema.

import { element, spelt } from "./dom.js";

/** Each field has a `row` to show, a `path` in the options, and a `read` that may give undefined. */
export function optionFields(schema, node = schema.$defs.options, path = []) {
  return Object.entries(node.properties ?? {}).flatMap(([name, property]) => {
    const option = { ...schema.$defs[property.$ref?.split("/").pop()], ...property };
    if (option.properties) return optionFields(schema, option, [...path, name]);
    const [input, read] = control(option);
    input.name = [...path, name].join(".");
    return [{ path: [...path, name], read, row: element("label", {}, spelt(name), input) }];
  });
}

export function readOptions(fields) {
  const options = {};
  for (const { path, read } of fields) {
    const value = read();
    if (value === undefined) continue;
    path.slice(0, -1).reduce((table, key) => (table[key] ??= {}), options)[path.at(-1)] = value;
  }
  return options;
}

const nonNull = (option) => option.anyOf?.find((each) => each.type !== "null") ?? option;

function control(option) {
  const kind = nonNull(option);
  if (option.type === "boolean") {
    const box = element("input", { type: "checkbox", checked: option.default });
    return [box, () => box.checked];
  }
  if (kind.enum || kind.type === "boolean") {
    const values = [...(option.anyOf ? [null] : []), ...(kind.enum ?? [true, false])];
    const select = element("select", {}, ...values.map((value) =>
      new Option(spelt(`${value ?? "default"}`), value, false, value === option.default)));
    return [select, () => values[select.selectedIndex]];
  }
  const isList = kind.type === "array";
  const isNumber = ["integer", "number"].includes(nonNull(isList ? (kind.items ?? {}) : kind).type);
  const input = element("input", {
    type: isNumber && !isList ? "number" : "text",
    placeholder: isList ? "a list, with commas" : (option.default ?? ""),
  });
  const parse = (text) => (text === "" ? null : isNumber && !isNaN(text) ? Number(text) : text);
  return [input, () => {
    const text = input.value.trim();
    if (!text) return undefined;
    return isList ? text.split(",").map((item) => parse(item.trim())) : parse(text);
  }];
}
