-- Chests, which drop a hoard once.

local loot = require("rules.loot")
local points = require("lib.points")

exile.define.prop("open_chest", { name = "Chest", model = "chest_open", radius = 0.4 })
exile.define.prop("chest", {
  name = "Chest",
  model = "chest",
  radius = 0.4,
  landmark = "#fbbf24",
  prompt = "Open",
  on_use = function(chest)
    if chest.id ~= "base:open_chest" then
      chest:become("open_chest")
      chest.zone:play("chest_opens", chest.at)
      loot.drop_hoard(chest.zone, points.offset(chest.at, 0.8, 0.8), "chest", chest)
    end
  end,
})
