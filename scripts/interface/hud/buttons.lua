-- The buttons below the minimap. A button whose panel has something new gets a badge.

local buttons = require("interface.kit.buttons")
local dock = require("interface.kit.dock")
local inventory_view = require("interface.inventory_view")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local state = require("interface.state")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")
local touch_layout = require("interface.touch.layout")
local waiting = require("interface.panels.skills.waiting")

local GAP = 3
local BUTTONS = {
  { input = "bag", icon = "icon_bag" },
  { input = "hero", icon = "icon_hero", needs_room = true },
  { input = "skills", icon = "icon_book" },
  { input = "passives", icon = "icon_tree" },
  { input = "quests", icon = "icon_scroll" },
  { input = "back", icon = "icon_cog" },
}

---@param box base.Box
local function draw_badge(box)
  local x, y = box.x + box.width - 4, box.y + 4
  ui.circle({
    x = x,
    y = y,
    radius = 12 + 2 * math.sin(screen.time * 5),
    color = "#60ff90c0",
    fade = "#60ff9000",
  })
  ui.picture({ model = "skin_gem", x = x, y = y, size = 12, color = "#60ff90" })
end

---@param view exile.Summary
return function(view)
  if dock.area().width < screen.width then
    return
  end
  local shown = {}
  for _, button in ipairs(BUTTONS) do
    shown[#shown + 1] = not (button.needs_room and (screen.is_touch or screen.is_narrow)) and button or nil
  end
  local side = layout.target(33.5)
  local cells =
    layout.columns(dock.reserve("top_right", #shown * (side + GAP) - GAP, math.ceil(side)), #shown, GAP)
  local sheet = view.shown.base_sheet
  local has_badge = {
    bag = inventory_view(view).has_upgrade,
    passives = sheet and sheet.points > 0,
    skills = sheet and waiting.has_news(view),
  }
  for index, button in ipairs(shown) do
    local box = cells[index]
    local is_clicked = buttons.button(box, "", { icon = button.icon })
    if is_clicked and button.input == "back" then
      state.open.screen = "pause"
    elseif is_clicked then
      ui.press(button.input)
    end
    if has_badge[button.input] then
      draw_badge(box)
    end
    if ui.is_hovered(box) then
      tooltip.show(
        box,
        { { text = exile.get.input(button.input).name }, theme.key_line(button.input, view.device) }
      )
    end
  end
  if ui.coop and touch_layout.has_controls(view) then
    local spare = touch_layout.spare(1)
    if buttons.button(layout.box(spare.x - 22, spare.y - 22, 44, 44), "Chat", { size = 12 }) then
      ui.press("chat")
    end
  end
end
