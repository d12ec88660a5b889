-- The player's options.

local buttons = require("interface.kit.buttons")
local keys = require("interface.screens.keys")
local layout = require("interface.kit.layout")
local loot_rules = require("interface.loot_rules")
local options = require("interface.screens.options")
local schemes = require("interface.schemes")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local text = require("interface.kit.text")
local window = require("interface.kit.window")

local QUALITIES =
  { { id = "low", name = "Low" }, { id = "medium", name = "Medium" }, { id = "high", name = "High" } }
local TEXT_SIZES =
  { { id = 100, name = "Normal" }, { id = 115, name = "Large" }, { id = 130, name = "Very large" } }

---@alias base.OptionRow { [1]: string, [2]: base.Option }

local tab = 1

---@param values { id: any, name: string }[]
---@return fun(): { id: any, name: string }[]
local function constant(values)
  return function()
    return values
  end
end

local quality = options.choice(constant(QUALITIES), function()
  return ui.options.quality
end, function(id)
  ui.set_option("quality", id)
end)

local text_size = options.choice(constant(TEXT_SIZES), function()
  return ui.recall("text_size")
end, function(id)
  ui.remember("text_size", id)
end)

-- English has no definition, and so no id.
local language = options.choice(function()
  local all = { { name = "English", is_literal = true } }
  for _, id in ipairs(exile.ids.language()) do
    all[#all + 1] = { id = id, name = exile.get.language(id).name, is_literal = true }
  end
  return all
end, function()
  return ui.options.language
end, function(id)
  ui.set_option("language", id)
end)

local scheme = options.choice(function()
  local all = {}
  for index, each in ipairs(schemes.ALL) do
    all[index] = { id = each, name = each.name }
  end
  return all
end, schemes.current, schemes.choose)

---@return base.OptionRow[]
local function loot_rows()
  local rows = {}
  for _, group in ipairs(loot_rules.groups()) do
    local control = options.choice(constant(loot_rules.THRESHOLDS), function()
      return loot_rules.threshold(group.id)
    end, function(id)
      loot_rules.set_threshold(group.id, id)
    end)
    rows[#rows + 1] = { group.name, control }
  end
  rows[#rows + 1] = { "Labels on gold", options.remembered_switch("no_gold_labels", true) }
  rows[#rows + 1] = { "Shapes for rarities", options.remembered_switch("rarity_marks") }
  return rows
end

---@type { id: string, name: string, rows: (base.OptionRow[]|fun(): base.OptionRow[])? }[]
local TABS = {
  {
    id = "game",
    name = "Game",
    rows = {
      { "Language", language },
      { "Mouse and keys", scheme },
      { "Gamepads", options.switch("gamepad") },
      { "Hints and arrow", options.remembered_switch("no_hints", true) },
      { "Damage numbers", options.remembered_switch("no_numbers", true) },
      { "Camera leads the aim", options.remembered_switch("no_camera_lead", true) },
    },
  },
  {
    id = "display",
    name = "Display",
    rows = {
      { "Full screen", options.switch("fullscreen") },
      { "Quality", quality },
      { "Interface scale", options.percent("interface_scale", 50, 200) },
      { "Text size", text_size },
      { "Screen shake", options.switch("shake") },
      { "Bright flashes", options.remembered_switch("soft_flashes", true) },
      { "Colour-blind warnings", options.remembered_switch("contrast_telegraphs") },
      { "System pointer", options.remembered_switch("system_cursor") },
    },
  },
  {
    id = "sound",
    name = "Sound",
    rows = {
      { "Volume", options.percent("volume", 0, 100) },
      { "Effects", options.percent("effects_volume", 0, 100) },
      { "Ambience", options.percent("ambience_volume", 0, 100) },
      { "Music", options.percent("music_volume", 0, 100) },
    },
  },
  { id = "loot", name = "Loot", rows = loot_rows },
  { id = "keys", name = "Keys" },
}

---@param box base.Box
---@param rows base.OptionRow[]
local function draw_rows(box, rows)
  scroll.list(
    "settings_" .. tab,
    box,
    #rows,
    { height = layout.target(30) + 6, gap = 0 },
    function(row, index)
      local name, control =
        unpack(layout.columns(layout.inset(row, 6, 3), { "*", screen.is_narrow and 190 or 220 }))
      skin.fill(row, { color = index % 2 == 1 and "#ffffff0a" or nil })
      text.label(name, rows[index][1], { size = 15 })
      rows[index][2](control)
    end
  )
end

---@param view exile.Summary
return function(view)
  local open = state.open
  if open.screen ~= "settings" then
    return
  end
  local names = {}
  for index, other in ipairs(TABS) do
    names[index], tab = other.name, other.id == open.settings_tab and index or tab
  end
  -- It is used once, but still says where to go back to.
  open.settings_tab = open.settings_tab and ""
  ui.pause()
  skin.backdrop()
  local is_capturing = keys.capture_key(view)
  if keys.draw_conflict() then
    return
  end
  local room, is_closed =
    window.centered("settings", 560, screen.is_touch and 520 or 390, { title = "Settings" })
  local tabs, body, footer =
    unpack(layout.rows(room, { layout.target(30), "*", layout.target(32) }, screen.is_short and 4 or 10))
  local reset, _, back = unpack(layout.columns(footer, { 150, "*", 120 }))
  local chosen = buttons.tabs("settings", tabs, names, tab)
  local rows = TABS[tab].rows
  if rows then
    draw_rows(body, type(rows) == "function" and rows() or rows --[[@as base.OptionRow[] ]])
  else
    keys.draw(body, reset)
  end
  is_closed = buttons.button(back, "Back") or is_closed and not is_capturing
  if is_closed or chosen ~= tab then
    tab = chosen
    keys.cancel()
  end
  if is_closed then
    open.screen, open.settings_tab = not (view.on_title or open.settings_tab) and "pause" or nil, nil
  end
end
