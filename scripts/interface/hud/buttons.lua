-- The buttons below the minimap. A button whose panel has something new gets a badge.

local boxes = require("interface.boxes")
local inventory_view = require("interface.inventory_view")
local sizes = require("interface.sizes")
local skills = require("interface.panels.skills")
local theme = require("interface.theme")
local tooltip = require("interface.tooltip")
local touch_layout = require("interface.touch.layout")
local widgets = require("interface.widgets")

local STEP = 40
local BUTTONS = {
  { input = "bag", icon = "icon_bag" },
  { input = "skills", icon = "icon_book" },
  { input = "passives", icon = "icon_tree" },
  { input = "quests", icon = "icon_scroll" },
  { input = "back", icon = "icon_cog" },
}

---@param view exile.Summary
return function(view)
  local minimap = boxes.minimap(view)
  local step = sizes.target(view, STEP, 4)
  if ui.is_clicked(minimap) then
    ui.press("map")
  end
  if ui.coop and touch_layout.has_controls(view) then
    local spare = touch_layout.spare(view, 1)
    if widgets.button(boxes.new(spare.x - 22, spare.y - 22, 44, 44), "Chat", { size = 13 }) then
      ui.press("chat")
    end
  end
  local sheet = view.shown.base_sheet
  local has_badge = {
    bag = inventory_view(view).has_upgrade,
    passives = sheet and sheet.points > 0,
    skills = sheet and skills.has_upgrade(view),
  }
  for index, button in ipairs(BUTTONS) do
    local box = boxes.new(
      view.width - 8 - (#BUTTONS - index + 1) * step,
      math.floor(minimap.y + minimap.height + 6),
      step - 4,
      step - 4
    )
    local is_hovered = ui.is_hovered(box)
    widgets.fill(
      box,
      { color = "#1a1418e0", fade = "#0a090ee0", border = is_hovered and theme.GOLD or theme.FRAME }
    )
    ui.picture({
      model = button.icon,
      x = box.x + box.width / 2,
      y = box.y + box.height / 2,
      size = box.width - 4,
    })
    if has_badge[button.input] then
      local x, y = box.x + box.width - 4, box.y + 4
      ui.circle({
        x = x,
        y = y,
        radius = 12 + 2 * math.sin(view.time * 5),
        color = "#60ff90c0",
        fade = "#60ff9000",
      })
      ui.circle({ x = x, y = y, radius = 5, color = "#e0ffe8", fade = "#30c060" })
    end
    if is_hovered then
      tooltip.show(box, {
        {
          text = exile.get.input(button.input).name,
          note = theme.key_for(ui.keys(button.input), view.device),
        },
      })
    end
    if ui.is_clicked(box) then
      ui.press(button.input)
    end
  end
end
