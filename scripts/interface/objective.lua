-- Where the hero is, and what is to be done there.

local style = require("interface.style")

---@param view exile.Summary
return function(view)
  local zone = exile.get.zone(view.zone)
  ui.label({
    text = zone.name,
    x = 16,
    y = 24,
    size = view.width < style.NARROW and 16 or 20,
    color = style.GOLD,
  })
  ---@type base.Objective?
  local objective = view.shown.objective
  if not objective then
    return
  end
  ui.label({ text = tostring(objective.text), x = 16, y = 48, size = view.width < style.NARROW and 12 or 14 })
  if objective.done and objective.goal then
    style.bar(
      { x = 17, y = 65, width = 150, height = 7 },
      objective.done / math.max(objective.goal, 1),
      "#d07af5",
      "#6b21a8"
    )
    ui.label({ text = objective.done .. " / " .. objective.goal, x = 176, y = 68, size = 14 })
  end
end
