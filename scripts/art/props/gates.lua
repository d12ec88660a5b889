-- The two gates of the hideout. Each faces along x.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local stonework = require("art.props.stonework")

local SPRING = 1.5
local SPAN = 0.7

---An arch on two piers and a stair, filled with a swirl.
---@param stone string
---@param glow string
---@param fire string
---@param adorn fun(body: art.Builder, dice: art.Dice) Adds the ornament of the right half.
---@return exile.ModelFields
local function gate(stone, glow, fire, adorn)
  local dice = Dice.new(#stone)
  local body = Builder.new({ headings = { 0 }, clips = { idle = { frames = 8, seconds = 0.9 } } })
  for flag = -1, 1 do
    body:box(stone, { 0.05, flag * 0.42, 0.03 }, { 0.52, 0.205, 0.04 }, dice:spread(1, 1, 3), 0.025)
    body:box(stone, { 0, flag * 0.33, 0.1 }, { 0.32, 0.16, 0.05 }, dice:spread(1, 1, 3), 0.025)
  end
  body:both_sides(function(side)
    body:within({ at = { 0, SPAN, 0 } }, function()
      stonework.pier(body, stone, dice, { courses = 4, width = 0.155 })
      scenery.rubble(body, stone, dice, { count = 5, inner = 0.26, radius = 0.38, size = 0.1 })
      for course = 1, 4 do
        scenery.rune(body, glow, course + #side, { at = { 0.175, 0, 0.15 + course * 0.3 }, scale = 0.08 })
      end
    end)
    body:within({ at = { 0, 0, SPRING } }, function()
      stonework.haunch(body, stone, dice, SPAN, 4)
    end)
    adorn(body, dice)
  end)
  body:box(stone, { 0, 0, 2.3 }, { 0.19, 0.1, 0.22 }, nil, 0.03).taper = 1.45
  scenery.gem(body, glow, { 0.26, 0, 2.3 }, 0.15)
  body:ball(fire, { 0.06, 0, 1.08 }, { 0.02, 0.76, 1.2 }).role = "swirl"
  return body.model
end

---@param body art.Builder
local function tusks(body)
  body:curve("tusk", { 0, 0.85, 1.5 }, { 0, 1.32, 1.8 }, { 0.05, 0.98, 2.45 }, 0.085, 0.006)
  body:curve("tusk", { 0, 0.42, 2.2 }, { 0, 0.66, 2.45 }, { 0.05, 0.42, 2.8 }, 0.065, 0.006)
  pieces.chain(body, { { 0.2, 0.12, 2.2 }, { 0.24, 0.4, 1.6 }, { 0.22, 0.72, 1.6 } }, 12)
end

---@param body art.Builder
---@param dice art.Dice
local function sunburst(body, dice)
  for ray = 0, 5 do
    body:within({ at = { -0.04, 0, SPRING }, turn = { -7 - ray * 13.5, 0, 0 } }, function()
      body:blade("gold", { 0, 0, 1.04 - ray * 0.015 }, { 0.035, 0.07, 0.3 - ray % 2 * 0.12 })
    end)
  end
  body:within({ at = { 0, 0.93, SPRING }, turn = { 0, 0, 90 } }, function()
    pieces.hanging(body, "drapery", dice, 0.26, 1)
  end)
  pieces.candles(body, { 0.45, 0.5, 0.07 })
end

exile.define.model("world_gate", gate("dark_stone", "cyan_glow", "cyan_fire", tusks))
exile.define.model("quest_gate", gate("stone", "gold_glow", "gold_fire", sunburst))
