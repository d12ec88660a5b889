-- The end of a siege, won or lost.

local buttons = require("screens.buttons")
local kit = exile.import("ui_kit")

---@param view exile.Summary
return function(view)
  local siege = view.shown.siege
  if not siege or siege.phase ~= "won" and siege.phase ~= "lost" then
    return
  end
  local is_won = siege.phase == "won"
  local nights = is_won and siege.night or siege.night - 1
  if nights > (ui.recall("best") or 0) then
    ui.remember("best", nights)
  end
  kit.skin.backdrop()
  local note = is_won
      and exile.plural(siege.light, "Its flame has {1} light left.", "Its flame has {1} lights left.")
    or exile.plural(nights, "It burned for {1} night.", "It burned for {1} nights.")
  local entry = { label = "To the title", note = note, icon = "lantern", action = ui.leave_game }
  buttons.window(is_won and "The sun rises" or "The lantern is out", { entry }, false)
end
