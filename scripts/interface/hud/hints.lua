-- Tutorial hints. Each shows while it applies, until it has been seen for long enough.

local dock = require("interface.kit.dock")
local inventory_view = require("interface.inventory_view")
local layout = require("interface.kit.layout")
local schemes = require("interface.schemes")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local waiting = require("interface.panels.skills.waiting")

local DELAY_SECONDS = 0.5
local SECONDS_UNTIL_SEEN = 10

---@param view exile.Summary
---@return boolean
local function is_in_danger(view)
  return view.zone ~= "base:hideout" and not view.hero.effects["base:sanctuary"]
end

---@class base.Hint
---@field id string
---@field input string # Its key fills the first `%s`, and the keys for walking a second.
---@field text string
---@field touch string
---@field gamepad? string
---@field keys? string # For the scheme in which the keys move the hero.
---@field applies fun(view: exile.Summary): any

---@type base.Hint[]
local HINTS = {
  {
    id = "heal",
    input = "draught",
    text = "Press %s to drink a life draught.",
    touch = "Tap the red draught to heal.",
    applies = function(view)
      return view.hero.life < view.hero.max_life / 2
    end,
  },
  {
    id = "move",
    input = "use",
    text = "Follow the pink arrow. Click on the ground to walk, and on things to use them, or press %s.",
    keys = "Follow the pink arrow. Click on things or press %s to use them, and walk with %s.",
    gamepad = "Walk with the left stick. Follow the pink arrow, and press %s to use things.",
    touch = "Drag your left thumb to walk. Follow the pink arrow, and tap things to use them.",
    applies = function(view)
      return view.zone == "base:hideout" or view.zone == "base:casting_out" and view.enemies == 0
    end,
  },
  {
    id = "ring",
    input = "recall",
    text = "Inside this ring you are safe. Press %s to go home from anywhere, and again to come back.",
    touch = "Inside this ring you are safe. The blue portal button takes you home, and back.",
    applies = function(view)
      return view.hero.effects["base:sanctuary"]
    end,
  },
  {
    id = "attack",
    input = "skill_2",
    text = "Hold the left button on an enemy to attack, with Shift to stand still. %s is your second skill.",
    keys = "Hold the left button to attack towards the pointer. %s is your second skill.",
    gamepad = "X attacks the nearest enemy, and %s is your second skill. The right stick aims.",
    touch = "Hold the large button to attack. Tap a skill to use it, or drag from it to aim.",
    applies = is_in_danger,
  },
  {
    id = "dodge",
    input = "dodge",
    text = "A glowing shape on the ground means a heavy blow. Press %s to dodge it.",
    touch = "A glowing shape on the ground means a heavy blow. Tap the winged boot to dodge it.",
    applies = function(view)
      return is_in_danger(view) and view.hero.life < view.hero.max_life * 0.95
    end,
  },
  {
    id = "wear",
    input = "bag",
    text = "You carry something better than you wear. Press %s to open your bag.",
    touch = "You carry something better than you wear. Tap the bag.",
    applies = function(view)
      return inventory_view(view).has_upgrade
    end,
  },
  {
    id = "passives",
    input = "passives",
    text = "You have a passive point. Press %s to spend it.",
    touch = "You have a passive point. Tap the star to spend it.",
    applies = function(view)
      return view.shown.base_sheet.points > 0
    end,
  },
  {
    id = "atlas",
    input = "atlas",
    text = "You have an atlas point. Press %s to spend it in the atlas tree.",
    touch = "You have an atlas point. Spend it at the atlas in the hideout.",
    gamepad = "You have an atlas point. Spend it at the atlas in the hideout.",
    applies = function(view)
      return view.shown.base_atlas and view.shown.base_atlas.points > 0
    end,
  },
  {
    id = "upgrade",
    input = "skills",
    text = "You have a new skill or support. Press %s to choose what you use.",
    touch = "You have a new skill or support. Tap the book to choose what you use.",
    applies = waiting.has_news,
  },
}

---@type table<string, number>
local seconds_seen = {}

---@return string
local function walking_keys()
  local labels = {}
  for index, direction in ipairs({ "up", "left", "down", "right" }) do
    labels[index] = theme.key_for(ui.keys("move_" .. direction), "mouse")
  end
  return table.concat(labels, " ")
end

---@param label string
---@return string
local function highlighted(label)
  return "[gold][" .. label .. "][/]"
end

---@param words string
local function draw_hint(words)
  local look = { size = screen.is_short and 13 or 15, align = "center", rich = true, literal = true }
  local width = math.min(dock.width("bottom"), 520)
  local box = dock.reserve("bottom", width, text.height(words, width - 28, look) + 16)
  skin.fill(box, { color = "#100a14e0" })
  skin.border(box)
  text.paragraph(layout.inset(box, 14, 8), words, look)
end

---@param view exile.Summary
return function(view)
  local is_busy = view.menu
    or view.shown.base_scene
    or state.open.panel
    or state.open.screen
    or view.hero.life <= 0
  if not view.shown.base_sheet or is_busy or ui.recall("no_hints") then
    return
  end
  for _, hint in ipairs(HINTS) do
    if hint.applies(view) and not ui.recall("seen_" .. hint.id) then
      seconds_seen[hint.id] = (seconds_seen[hint.id] or 0) + screen.delta
      if seconds_seen[hint.id] < DELAY_SECONDS then
        return
      end
      local key = theme.key_for(ui.keys(hint.input), view.device)
      local template = hint[view.device] or schemes.current().pointer_aim and hint.keys or hint.text
      -- Keys' labels are not to be translated, so they go in afterwards.
      local fillings = { ["1"] = highlighted(key), ["2"] = highlighted(walking_keys()) }
      draw_hint((ui.translate(template:format("{1}", "{2}")):gsub("{([12])}", fillings)))
      if seconds_seen[hint.id] > SECONDS_UNTIL_SEEN then
        ui.remember("seen_" .. hint.id, true)
      end
      return
    end
  end
end
