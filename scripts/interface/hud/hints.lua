-- Tutorial hints. Each shows while it applies, until it has been seen for long enough.

local boxes = require("interface.boxes")
local inventory_view = require("interface.inventory_view")
local skills = require("interface.panels.skills")
local state = require("interface.state")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local DELAY_SECONDS = 0.5
local SECONDS_UNTIL_SEEN = 10

---@param view exile.Summary
---@return boolean
local function is_in_danger(view)
  return view.zone ~= "base:hideout" and not view.hero.effects["base:sanctuary"]
end

---In `text`, `%s` is the key of `input`.
---@type { id: string, input: string, text: string, touch: string, gamepad: string?, applies: fun(view: exile.Summary): any }[]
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
    text = "Click or use {walk} to walk. Follow the pink arrow; click on things to use them, or press %s.",
    gamepad = "Walk with the left stick. Follow the pink arrow, and press %s to use things.",
    touch = "Drag your left thumb to walk. Follow the pink arrow, and tap things to use them.",
    applies = function(view)
      return view.zone == "base:hideout"
    end,
  },
  {
    id = "ring",
    input = "recall",
    text = "Inside this ring you are safe. %s takes you home from anywhere, and back.",
    touch = "Inside this ring you are safe. The blue portal button takes you home, and back.",
    applies = function(view)
      return view.hero.effects["base:sanctuary"]
    end,
  },
  {
    id = "attack",
    input = "skill_2",
    text = "Hold the left button on an enemy to attack, with Shift to stand still. %s is your second skill.",
    gamepad = "X attacks the nearest enemy, and %s is your second skill. The right stick aims.",
    touch = "Hold the large button to attack. Tap a skill to use it, or drag from it to aim.",
    applies = is_in_danger,
  },
  {
    id = "dodge",
    input = "dodge",
    text = "A glowing red shape means a heavy blow. Press %s to dodge it.",
    touch = "A glowing red shape means a heavy blow. Tap the winged boot to dodge it.",
    applies = function(view)
      return is_in_danger(view) and view.hero.life < view.hero.max_life * 0.95
    end,
  },
  {
    id = "wear",
    input = "bag",
    text = "You carry something better than you wear. %s opens your bag.",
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
    id = "upgrade",
    input = "skills",
    text = "A skill can be upgraded. Press %s to choose how.",
    touch = "A skill can be upgraded. Tap the book to choose how.",
    applies = skills.has_upgrade,
  },
}

---@type table<string, number>
local seconds_seen = {}
local last_time = 0

---@return string
local function walking_keys()
  local labels = {}
  for index, direction in ipairs({ "up", "left", "down", "right" }) do
    labels[index] = theme.key_for(ui.keys("move_" .. direction), "mouse")
  end
  return table.concat(labels, " ")
end

---@param view exile.Summary
---@param text string
local function draw_hint(view, text)
  local width, size = math.min(view.width - 24, 520), 15
  local bottom_margin = view.width < theme.NARROW_WIDTH and 190 or 92
  if view.device == "touch" and view.width < view.height then
    bottom_margin = 274
  elseif view.device == "touch" then
    width, size, bottom_margin = math.min(math.max(view.width - 540, 220), width), 13, 88
  end
  local height = #widgets.wrap(text, size, width - 24) * (size + 5) + 14
  local box = boxes.new((view.width - width) / 2, view.height - height - bottom_margin, width, height)
  if view.device == "touch" and box.y < view.hero_point.y + 16 then
    -- On a small phone there is no room between the hero and the controls.
    box.y = view.width < view.height and 190 or 8
  end
  widgets.fill(box, { color = "#120c18d8", border = "#a070c0a0" })
  widgets.paragraph(boxes.new(box.x + 12, box.y + 7, width - 24, 0), text, { size = size, centred = true })
end

---@param view exile.Summary
return function(view)
  local elapsed = math.min(view.time - last_time, 0.2)
  -- On a touch screen, the chat and the hints share a place.
  local is_place_taken = view.device == "touch" and state.open.chat_shown_at == last_time
  last_time = view.time
  if
    not view.shown.base_sheet
    or is_place_taken
    or view.menu
    or state.open.panel
    or state.open.screen
    or view.hero.life <= 0
    or ui.recall("no_hints")
  then
    return
  end
  for _, hint in ipairs(HINTS) do
    if hint.applies(view) and not ui.recall("seen_" .. hint.id) then
      seconds_seen[hint.id] = (seconds_seen[hint.id] or 0) + elapsed
      if seconds_seen[hint.id] < DELAY_SECONDS then
        return
      end
      local key = theme.key_for(ui.keys(hint.input), view.device)
      local template = hint[view.device] or hint.text
      local text = template:format("[" .. key .. "]"):gsub("{walk}", walking_keys)
      draw_hint(view, text)
      if seconds_seen[hint.id] > SECONDS_UNTIL_SEEN then
        ui.remember("seen_" .. hint.id, true)
      end
      return
    end
  end
end
