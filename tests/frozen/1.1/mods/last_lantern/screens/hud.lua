-- The lantern's light, the embers, and the button that calls the night.

local kit = exile.import("ui_kit")
local FULL_LIGHT = require("layout").FULL_LIGHT

---@param view exile.Summary
return function(view)
  local siege = view.shown.siege
  if not siege then
    return
  end
  local panel = kit.dock.reserve("top", math.min(420, kit.dock.width("top")), 58)
  kit.skin.inset(panel)
  local words, bar = unpack(kit.layout.rows(kit.layout.inset(panel, 14, 8), { "*", 10 }))
  local night, light, embers = unpack(kit.layout.columns(words, 3))
  local number = siege.night + (siege.phase == "day" and 1 or 0)
  kit.text.heading(night, ("Night %d of %d"):format(number, #exile.ids.last_lantern_night()))
  kit.text.label(light, "Light " .. siege.light, { size = 16, align = "center" })
  kit.text.label(embers, "Embers " .. siege.embers, { size = 16, align = "right", color = "#ffb040" })
  kit.skin.bar(bar, siege.light / FULL_LIGHT, { color = "#ffd070", fade = "#c06818" })

  if siege.phase == "day" and not siege.offer then
    local key = kit.theme.key_for(ui.keys("call"), view.device)
    local label = key == "" and "Call the night" or ("Call the night (%s)"):format(key)
    if kit.buttons.button(kit.dock.reserve("bottom", 260, kit.layout.target(40)), label) then
      ui.press("call")
    end
    local hint = siege.night == 0
      and "The dead come up the road. Use a golden ring to build a tower beside it."
    if hint then
      kit.text.label(
        kit.dock.reserve("bottom", math.min(560, view.width - 20), 28),
        hint,
        { size = 16, align = "center", shadow = "outline" }
      )
    end
  end
end
