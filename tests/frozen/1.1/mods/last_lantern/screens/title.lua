-- The title screen, over the hollow.

local buttons = require("screens.buttons")
local kit = exile.import("ui_kit")

---@return lantern.Button[]
local function menu()
  local entries = {}
  local latest = ui.saves[1]
  local siege = latest and not latest.problem and latest.shown.siege
  if siege and (siege.phase == "day" or siege.phase == "night") then
    entries[1] = {
      label = "Continue",
      action = function()
        ui.load_game(latest.slot)
      end,
    }
  end
  entries[#entries + 1] = { label = "New siege", action = ui.new_game }
  entries[#entries + 1] = { label = "Mods", action = ui.open_mods }
  entries[#entries + 1] = ui.has_other_games and { label = "Games", action = ui.open_games } or nil
  entries[#entries + 1] = not ui.in_browser and { label = "Quit", action = ui.quit } or nil
  return entries
end

---@param view exile.Summary
return function(view)
  if not view.on_title then
    return
  end
  ui.focus()
  kit.skin.backdrop("#040610b0")
  local entries = menu()
  local height = buttons.height(entries)
  local column = kit.layout.centered(360, math.min(height + 300, view.height - 16))
  local picture, name, motto, rest = unpack(kit.layout.rows(column, { "*", 50, 26, height }))
  local best = ui.recall("best")
  kit.skin.icon(picture, "lantern")
  kit.text.heading(
    name,
    exile.get.game(exile.ids.game()[1]).name,
    { size = 44, align = "center", shadow = "outline" }
  )
  local words = best and exile.plural(best, "Your best is {1} night.", "Your best is {1} nights.")
  kit.text.label(motto, words or "Keep it burning until the tenth dawn.", { size = 16, align = "center" })
  buttons.draw(kit.layout.centered(240, height, rest), entries)
end
