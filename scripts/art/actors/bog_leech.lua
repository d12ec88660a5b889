-- A glistening leech that rears out of the mud and gapes with a round, toothed mouth.

local actor = require("art.kit.actor")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local wave = motion.wave

local BASE = { -0.06, 0, 0.19 }

---The end of each joint and the girth there, from the base outwards.
local CHAINS = {
  neck = { { { 0.08, 0, 0.4 }, 0.18 }, { { 0.04, 0, 0.64 }, 0.155 }, { { 0.14, 0, 0.84 }, 0.15 } },
  tail = { { { -0.4, 0, 0.18 }, 0.2 }, { { -0.74, 0, 0.14 }, 0.15 }, { { -1.08, 0, 0.06 }, 0.06 } },
}

---Degrees that each joint of the tail is bent while it waits.
local TAIL_AT_REST = { -16, 10, 44 }
local THROAT = CHAINS.neck[3][1]

local body = actor.new({
  scale = 0.7,
  stride = 1.1,
  materials = {
    slime = { color = "#687838", stain = "#384828", grain = { 5, 5, 5 }, bump = 0.05, gloss = 1, vary = 0.15 },
    belly = { color = "#e8ac60", stain = "#c87840", bump = 0.05, gloss = 1 },
    lip = { color = "#b0484c", stain = "#742838", bump = 0.1, gloss = 1 },
    gullet = { color = "#400814", bump = 0, gloss = 0.3 },
    spot = { color = "#c8ff48", bump = 0, gloss = 1, glow = 0.7 },
  },
})

body:bone("root", nil, { 0, 0, 0 })
body:bone("base", "root", BASE)
body:ball("slime", BASE, 0.2)

for _, chain in ipairs({ "neck", "tail" }) do
  local parent, from, girth = "base", BASE, 0.21
  local underside = chain == "neck" and 1 or -1
  for index, joint in ipairs(CHAINS[chain]) do
    local to, length = joint[1], vector.distance(from, joint[1])
    local middle = (girth + joint[2]) / 2
    body:bone(chain .. "_" .. index, parent, from)
    body:limb("slime", from, to, girth * 0.86, joint[2] * 0.86)
    local pitch = math.deg(math.atan2(to[1] - from[1], to[3] - from[3]))
    body:within({ at = from, turn = { 0, pitch, 0 } }, function()
      for ring = 1, 3 do
        local radius = girth + (joint[2] - girth) * ring / 3
        body:ball("slime", { 0, 0, length * (ring - 0.5) / 3 }, { radius, radius * 1.1, length * 0.32 })
      end
      body:box("belly", { underside * middle, 0, length / 2 }, { middle * 0.6, middle * 0.68, length }).role =
        "coat"
      body:both_sides(function()
        body:ball("spot", { -underside * middle * 0.66, middle * 0.68, length / 2 }, middle * 0.2)
      end)
    end)
    parent, from, girth = chain .. "_" .. index, to, joint[2]
  end
end

-- The mouth is tipped up, since it is seen from above.
body:bone("head", "neck_3", THROAT)
body:within({ at = THROAT, turn = { 0, 74, 0 } }, function()
  body:ball("slime", { 0, 0, 0.04 }, 0.175)
  body:cylinder("slime", { 0, 0, 0.13 }, { 0.16, 0.16, 0.09 }).taper = 1.45
  body:ball("gullet", { 0, 0, 0.25 }, { 0.18, 0.18, 0.1 }).role = "carve"
  body:ring("lip", { 0, 0, 0.22 }, 0.205, 0.048)
  body:around(9, function()
    body:limb("bone", { 0.18, 0, 0.24 }, { 0.075, 0, 0.3 }, 0.032, 0.006)
  end)
end)

---@param lean number Degrees that the neck leans forward.
---@param gape number The scale of the mouth.
---@param snake? fun(joint: integer): number Degrees of sideways bend, from the tail at -3 to the throat at 3.
---@param lunge? number How far the base slides forward.
---@return art.Pose
local function posed(lean, gape, snake, lunge)
  local pose =
    { base = { shift = { lunge or 0, 0, 0 } }, head = { turn = { 0, -0.75 * lean, 0 }, scale = gape } }
  for index, share in ipairs({ 0.6, 0.5, -0.1 }) do
    pose["neck_" .. index] = { turn = { snake and 0.6 * snake(index) or 0, lean * share, 0 } }
    pose["tail_" .. index] = { turn = { 0, 0, snake and snake(-index) or 0 } }
  end
  return pose
end

---@param degrees number
---@return fun(joint: integer): number
local function curl(degrees)
  return function()
    return degrees
  end
end

local struck = posed(-34, 0.8, curl(20), -0.1)
local limp = {
  base = { shift = { 0, 0, -0.03 } },
  neck_1 = { turn = { -84, 0, -20 } },
  neck_2 = { turn = { -8, 30, 0 } },
  neck_3 = { turn = { 0, 10, 0 } },
  head = { turn = { 0, 0, -30 }, scale = 0.85 },
  tail_1 = { turn = { 0, 0, -14 } },
  tail_2 = { turn = { 0, 0, -40 } },
  tail_3 = { turn = { 0, 0, -50 } },
}

body.model.clips = {
  idle = motion.loop(8, 24, function(time)
    return posed(6 * wave(time + 0.3), 1 + 0.08 * wave(3 * time), function(joint)
      return 12 * wave(time - 0.15 * joint) + (TAIL_AT_REST[-joint] or 0)
    end)
  end),
  -- A wave runs back along the body, which bunches and stretches.
  walk = motion.loop(8, 16, function(time)
    return posed(20 + 16 * wave(time), 0.95, function(joint)
      return (joint < 0 and 30 or 12) * wave(time + 0.22 * joint)
    end, 0.08 * wave(time - 0.1))
  end),
  attack = motion.strike(
    posed(-38, 1.1, curl(-8), -0.12),
    posed(62, 1.4, nil, 0.3),
    posed(72, 0.8, curl(8), 0.24)
  ),
  hurt = motion.flinch(struck),
  death = motion.perform({
    { 0, struck },
    { 1, posed(-24, 1.25, curl(-26)) },
    { 2, posed(8, 1.1, curl(22)) },
    { 10 / 3, limp, impact = true },
    { 4, motion.between({}, limp, 0.86) },
    { 5, limp },
  }, motion.DIAGONALS),
}
body.model.clips.idle.seconds = 2

exile.define.model("bog_leech", body.model)
