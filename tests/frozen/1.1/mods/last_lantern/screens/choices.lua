-- A plot's menu, and the boons at dawn.

local buttons = require("screens.buttons")

---@param menu exile.Menu
local function draw_menu(menu)
  local entries = {}
  for number, choice in ipairs(menu.choices) do
    entries[number] = {
      label = choice.label,
      note = choice.note,
      icon = tostring(choice.value):find(":") and exile.get.monster(choice.value).model or nil,
      disabled = choice.disabled,
      action = function()
        ui.choose(number)
      end,
    }
  end
  if buttons.window(menu.title, entries, true) then
    ui.choose(nil)
  end
end

---@param offer string[]
local function draw_boons(offer)
  local entries = {}
  for number, id in ipairs(offer) do
    local boon = exile.get.effect(id)
    entries[number] = {
      label = boon.name,
      note = boon.last_lantern_boon,
      action = function()
        ui.request("boon", number)
      end,
    }
  end
  buttons.window("Dawn brings a boon", entries, false)
end

---@param view exile.Summary
return function(view)
  if view.menu then
    draw_menu(view.menu)
  elseif view.shown.siege and view.shown.siege.offer then
    draw_boons(view.shown.siege.offer)
  end
end
