-- Draws the world map in ink and washes: the sea, the coast, each land's country, and the road.

local chart = require("interface.chart")
local new_dice = require("lib.dice")
local points = require("lib.points")
local theme = require("interface.theme")

local INK = "#3a2814"
local PAPER = "#dcc694"
local SEA = "#48707840"
local BLOBS_PER_LAND = 9
local MARKS_PER_LAND = 13

local drawing = {}

---@param corners exile.Point[]
---@param color string
local function stroke(corners, color)
  for index = 2, #corners do
    ui.line({ from = corners[index - 1], to = corners[index], color = color, width = 1.3 })
  end
end

---The signs of a country, each as strokes through offsets from its middle.
local SIGNS = {
  peaks = { { { -1, 0.5 }, { -0.2, -0.8 }, { 0.8, 0.5 } }, { { -0.2, -0.8 }, { 0.1, 0.3 } } },
  trees = { { { 0, 0.8 }, { 0, 0.3 }, { -0.5, 0.3 }, { 0, -0.8 }, { 0.5, 0.3 }, { 0, 0.3 } } },
  reeds = {
    { { -0.8, 0.3 }, { 0.8, 0.3 } },
    { { -0.4, -0.3 }, { 0, 0.3 }, { 0.4, -0.3 } },
    { { 0, 0.3 }, { 0, -0.5 } },
  },
  towers = { { { -0.4, 0.6 }, { -0.4, -0.3 }, { 0, -0.8 }, { 0.4, -0.3 }, { 0.4, 0.6 }, { -0.4, 0.6 } } },
  waves = { { { -1, 0 }, { -0.5, -0.3 }, { 0, 0 }, { 0.5, -0.3 }, { 1, 0 } } },
}
local SIGN_BY_LAND = {
  ["base:swamp"] = "reeds",
  ["base:forest"] = "trees",
  ["base:ruins"] = "towers",
  ["base:fords"] = "waves",
  ["base:garden"] = "trees",
  ["base:palace"] = "towers",
}

---@param sign string
---@param at exile.Point
---@param size number
---@param color string
local function draw_sign(sign, at, size, color)
  for _, line in ipairs(SIGNS[sign]) do
    local corners = {}
    for index, offset in ipairs(line) do
      corners[index] = points.offset(at, offset[1] * size, offset[2] * size)
    end
    stroke(corners, color)
  end
end

---The discs whose union is the continent.
---@param positions exile.Point[]
---@param unit number
---@return { at: exile.Point, radius: number }[]
local function coast(positions, unit)
  local dice, blobs = new_dice(7, 1), {}
  for index, at in ipairs(positions) do
    local before = positions[index - 1] or at
    for step = 0, 3 do
      local between = points.towards(at, before, points.distance(at, before) * step / 4)
      blobs[#blobs + 1] = { at = between, radius = unit * (0.7 + 0.25 * dice.unit()) }
    end
    for _ = 1, BLOBS_PER_LAND do
      blobs[#blobs + 1] = {
        at = points.around(at, dice.unit(), unit * (0.6 + 0.5 * dice.unit())),
        radius = unit * (0.2 + 0.35 * dice.unit()),
      }
    end
  end
  return blobs
end

---@param box base.Box
---@param lands exile.Land[]
---@param positions exile.Point[]
---@param open integer How many of the lands the hero can go to.
function drawing.draw(box, lands, positions, open)
  local unit, dice = math.sqrt(box.width * box.height) * 0.115, new_dice(7, 2)
  ui.panel({ x = box.x, y = box.y, width = box.width, height = box.height, color = SEA })
  for _ = 1, 40 do
    draw_sign("waves", chart.position(box, { x = dice.unit(), y = dice.unit() }), unit * 0.13, "#2c484c70")
  end
  local blobs = coast(positions, unit)
  for _, layer in ipairs({ { 7, "#9cac94" }, { 1.6, INK }, { 0, PAPER } }) do
    for _, blob in ipairs(blobs) do
      ui.circle({
        x = blob.at.x,
        y = blob.at.y,
        radius = blob.radius + layer[1],
        corners = 9,
        turn = blob.radius * 40,
        color = layer[2],
      })
    end
  end
  for index, land in ipairs(lands) do
    local floor = exile.get.biome(exile.get.zone(land.zone).biome).tiles["base:floor"]
    chart.glow(
      positions[index],
      unit * 1.25,
      theme.with_alpha(floor and floor.base or PAPER, index <= open and 0.85 or 0.3)
    )
    for mark = 1, MARKS_PER_LAND do
      local at = points.around(positions[index], mark / MARKS_PER_LAND, unit * (0.55 + 0.35 * dice.unit()))
      draw_sign(SIGN_BY_LAND[land.id] or "peaks", at, unit * 0.11, INK .. (index <= open and "d0" or "60"))
    end
  end
  for index = 2, #positions do
    chart.dashed_line(positions[index - 1], positions[index], index <= open and "#8c1c10" or INK .. "50", 2.4)
  end
end

return drawing
