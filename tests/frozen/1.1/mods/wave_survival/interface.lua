-- The wave counter, in place of the base game's objective, and the panel of boons.

local GOLD = "#e3c27e"
local WIDTH = 110
local HEIGHT = 44
local GAP = 8

ui.element("base:objective", function(view)
  local waves = view.shown.waves
  if waves then
    ui.label({
      text = "Wave " .. waves.wave .. "   Best " .. waves.best,
      x = 16,
      y = 24,
      size = 20,
      color = GOLD,
    })
    local key = ui.keys("call_wave")[1]
    local call = key and ", or press " .. (ui.key_label(key) or key:upper()) or ""
    local line = waves.rest and "Next in " .. waves.rest .. " s" .. call or waves.left .. " left"
    ui.label({ text = line, x = 16, y = 48, size = 14 })
  end
end)

ui.element("boons", function(view)
  local boons = view.shown.boons or {}
  for index, id in ipairs(boons) do
    local x, y = view.width / 2 + (index - 1 - #boons / 2) * (WIDTH + GAP), view.height - 170
    local area = { x = x, y = y, width = WIDTH, height = HEIGHT, color = "#1a1620f0", border = GOLD }
    if ui.is_hovered(area) then
      area.color = "#3a3040f0"
    end
    ui.panel(area)
    ui.label({ text = exile.get.effect(id).name, x = x + WIDTH / 2, y = y + HEIGHT / 2, align = "center" })
    if ui.is_clicked(area) then
      ui.request("boon", index)
    end
  end
end)
