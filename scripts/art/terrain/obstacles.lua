-- What stands on single tiles in the wild: barricades, debris, bones, briars, spikes and vents.

local anatomy = require("art.kit.anatomy")
local scenery = require("art.kit.scenery")
local terrain = require("art.kit.terrain")
local vector = require("art.kit.vector")

local add = vector.add
local around = vector.around

terrain.define_variants("barricade", 2, function(dice, variant)
  local body = terrain.builder()
  -- A cross joins up with its neighbours whichever way the row runs.
  for _, heading in ipairs({ 0, 90 }) do
    body:within({ turn = { 0, 0, heading } }, function()
      body:limb("stake", { -0.55, 0, 0.3 }, { 0.55, 0, 0.36 }, 0.055)
      for stake = 1, 4 do
        local x = stake * 0.26 - 0.65
        local way = stake % 2 * 2 - 1
        local foot = { x, -0.24 * way, 0 }
        local top = add({ x, 0.2 * way, 0.62 }, dice:spread(0.05, 0.04, 0.08))
        body:limb("stake", foot, top, 0.055, 0.048)
        body:limb("trim", top, vector.mix(foot, top, 1.35), 0.052, 0.005)
      end
    end)
  end
  if variant == 1 then
    body:limb("stake", { 0, 0, 0 }, { 0, 0, 0.85 }, 0.04)
    body:within({ at = { 0, 0, 0.9 }, turn = { 0, 0, 35 }, scale = 1.1 }, function()
      anatomy.skull(body, "trim")
    end)
  end
  return body.model
end)

terrain.define_variants("debris", 3, function(dice)
  local body = terrain.builder()
  local middle = add(dice:spread(0.08, 0.08, 0), { 0, 0, 0.17 })
  body:slab("boulder", middle, { 0.38, 0.32, 0.25 }, dice:tumble(18)).taper = 0.75
  scenery.rubble(body, "boulder", dice, { count = 4, inner = 0.3, radius = 0.4, size = 0.24 })
  scenery.rubble(body, "boulder", dice, { count = 9, inner = 0.42, radius = 0.58, size = 0.09 })
  return body.model
end)

terrain.define_variants("bones", 3, function(dice, variant)
  local body = terrain.builder()
  for _ = 1, 6 do
    local middle = add(dice:spread(0.28, 0.28, 0), { 0, 0, 0.035 })
    local half = around(dice:between(0, 360), 0.15, 0.015)
    anatomy.long_bone(body, "bone", add(middle, half), add(middle, vector.times(half, -1)), 0.019)
  end
  body:within({ at = dice:spread(0.2, 0.2, 0), turn = dice:tumble(0) }, function()
    for rib = 1, 4 do
      local x = rib * 0.075 - 0.2
      body:curve(
        "bone",
        { x, 0.16, 0 },
        { x, 0.18, 0.24 },
        { x + 0.03, -0.04, 0.22 - rib * 0.02 },
        0.018,
        0.007
      )
    end
  end)
  for skull = 1, variant do
    local at = around(skull * 130 + variant * 70, 0.22, 0.085)
    body:within({ at = at, turn = add(dice:spread(20, 10, 45), { 0, -15, 45 }), scale = 0.95 }, function()
      if variant == 1 then
        anatomy.beast_skull(body, "bone")
      else
        anatomy.skull(body, "bone")
      end
    end)
  end
  return body.model
end)

terrain.define_variants("briars", 3, function(dice)
  local body = terrain.builder()
  for _ = 1, 11 do
    local from, to = dice:spread(0.45, 0.45, 0), add(dice:spread(0.48, 0.48, 0), { 0, 0, 0.05 })
    local via = add(vector.mix(from, to, 0.5), { 0, 0, dice:between(0.35, 0.7) })
    body:curve("bark", from, via, to, 0.026, 0.012)
    for thorn = 1, 4 do
      local share = thorn / 5
      local at = vector.mix(vector.mix(from, via, share), vector.mix(via, to, share), share)
      body:limb("bone", at, add(at, vector.times(vector.unit(dice:spread(1, 1, 1)), 0.09)), 0.014, 0.002)
    end
    scenery.spray(body, "leaf", dice, add(from, { 0, 0, 0.06 }), 5, 0.14)
  end
  return body.model
end)

terrain.define_variants("spikes", 1, function(dice)
  local body = terrain.builder()
  for x = -1, 1 do
    for y = -1, 1 do
      local half = dice:between(0.12, 0.2)
      body:within(
        { at = add({ x * 0.3, y * 0.3, 0 }, dice:spread(0.04, 0.04, 0)), turn = dice:tumble(8) },
        function()
          body:cylinder("shadow", { 0, 0, 0.01 }, { 0.075, 0.075, 0.02 })
          body:cylinder("trim", { 0, 0, half }, { 0.045, 0.045, half }).taper = 0.05
        end
      )
    end
  end
  return body.model
end)

terrain.define_variants("vent", 1, function(dice)
  local body = terrain.builder()
  body:ball("glow", { 0, 0, 0.02 }, { 0.2, 0.2, 0.08 })
  body:around(8, function()
    local size = dice:between(0.11, 0.15)
    body:slab("boulder", { 0.27, 0, 0.03 }, { size * 1.3, size, 0.06 }, { 0, dice:between(20, 40), 0 })
  end)
  for bubble = 1, 4 do
    body:ball("glow", add(dice:spread(0.08, 0.08, 0), { 0, 0, 0.1 + bubble * 0.09 }), 0.04 - bubble * 0.006)
  end
  return body.model
end)
