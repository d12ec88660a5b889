-- What is drawn over the world, with the widgets of the interface kit.

local kit = exile.import("ui_kit")
local is_paused = false

ui.element("hud", function(view)
  kit.text.heading(
    kit.dock.reserve("top", 200, 36),
    "Score " .. (view.shown.score or 0),
    { size = 24, align = "center" }
  )
  kit.skin.bar(
    kit.dock.reserve("bottom", 240, 14),
    view.hero.life / view.hero.max_life,
    { color = "#c83c30", fade = "#701810" }
  )
end, false, "hud")

ui.element("pause", function()
  if not is_paused then
    is_paused = kit.window.is_back_unclaimed()
    return
  end
  ui.pause()
  local room, is_closed = kit.window.centered("pause", 240, 80, { title = "Paused", closable = true })
  local mods, quit = unpack(kit.layout.rows(room, 2))
  is_paused = not is_closed
  if kit.buttons.button(mods, "Mods") then
    ui.open_mods()
  elseif kit.buttons.button(quit, "Save and quit") then
    ui.quit()
  end
end, false, "screens")
