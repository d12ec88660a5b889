-- Gold, a relic blade and a flask, as they lie on the ground.

local Dice = require("art.kit.dice")
local flask = require("art.props.flask")
local loot_model = require("art.props.loot_model")
local vector = require("art.kit.vector")

local COIN = { color = "#ffc440", bump = 0, gloss = 1, metal = 0.25, vary = 0.3 }

loot_model.define("loot_gold", { coin = COIN }, function(body)
  local dice = Dice.new(2)
  for stack, height in ipairs({ 9, 6, 4 }) do
    for coin = 1, height do
      local at = vector.add(vector.around(60 + stack * 115, 0.085, coin * 0.03), dice:spread(0.01, 0.01, 0))
      body:cylinder("coin", at, { 0.068, 0.068, 0.011 })
    end
  end
  for index = -3, 3 do
    body:cylinder("coin", vector.around(index * 38, 0.15, 0.025), { 0.062, 0.062, 0.01 }, dice:tumble(18))
  end
  body:within({ at = { 0.13, 0.03, 0.09 }, turn = { 0, 62, 10 } }, function()
    body:cylinder("coin", { 0, 0, 0 }, { 0.07, 0.07, 0.01 })
    body:ring("gold", { 0, 0, 0.008 }, 0.062, 0.008)
    body:box("gold", { 0, 0, 0.01 }, { 0.022, 0.022, 0.008 }, { 0, 0, 45 })
  end)
end)

loot_model.define("loot_weapon", {}, function(body)
  body:within({ at = { 0, 0.16, 0.16 }, turn = { 48, -15, 0 }, scale = 0.62 }, function()
    body:blade("edge", { 0, 0, 0.5 }, { 0.03, 0.095, 0.42 })
    body:limb("cyan_glow", { 0.026, 0, 0.16 }, { 0.026, 0, 0.56 }, 0.014, 0.006)
    body:both_sides(function()
      body:curve("gold", { 0, 0, 0.07 }, { 0, 0.16, 0.03 }, { 0, 0.22, 0.17 }, 0.045, 0.018)
    end)
    body:ball("cyan_glow", { 0.035, 0, 0.07 }, 0.032)
    body:limb("leather", { 0, 0, 0.05 }, { 0, 0, -0.15 }, 0.032)
    body:ball("gold", { 0, 0, -0.18 }, 0.055)
  end)
end)

loot_model.define("loot_flask", {}, function(body)
  body:within({ turn = { 10, -10, 0 } }, function()
    flask.build(body)
  end)
end)
