-- A low skeletal beast that is mostly jaws, with cold fire in its throat and its challengers' swords in its back.

local Dice = require("art.kit.dice")
local Stage = require("art.kit.stage")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local motion = require("art.kit.motion")
local quadruped = require("art.kit.quadruped")
local vector = require("art.kit.vector")

local add, wave, with = vector.add, motion.wave, motion.with

local FRONT = { { -0.12, 0.44, 0.92 }, { -0.36, 0.95, 0.74 }, { 0.1, 0.92, 0.15 } }
local HIND = { { -0.85, 0.16, 0.5 }, { -0.66, 0.46, 0.38 }, { -0.98, 0.46, 0.07 } }
local HINGE = { 0.2, 0, 0.62 }
local GAIT = { reach = 0.3, lift = 0.2, contact = 0.55, rock = 0, sway = 4, delays = quadruped.CRAWL.delays }

local dice = Dice.new(31)
local body = actor.new({
  scale = 1.24,
  materials = {
    skull = {
      color = "#e4d8bc",
      stain = "#94805c",
      grain = { 4, 5, 5 },
      cracks = 0.35,
      bump = 0.1,
      blend = 0.04,
    },
    old_bone = { color = "#b4a484", stain = "#6c5c44", grain = { 5, 5, 5 }, bump = 0.1, gloss = 0.3 },
    tooth = { color = "#fff6e0", bump = 0, gloss = 0.7 },
    gristle = { color = "#343c48", stain = "#1c2028", bump = 0.3, gloss = 0.3, blend = 0.04 },
    rust = { color = "#a45830", stain = "#74747c", stained = 0.3, gloss = 0.6, metal = 0.3, vary = 0.3 },
    gullet = { color = "#103c4c", stain = "#081820", bump = 0.2, glow = 0.25 },
  },
})
quadruped.rig(body, {
  body = { -0.8, 0, 0.5 },
  neck = { 0.12, 0, 0.72 },
  jaw = HINGE,
  tail = { -0.95, 0, 0.55 },
  legs = { front = FRONT, hind = HIND },
}, GAIT)

---Uneven teeth along the right side of a jaw.
---@param length number
---@param width number
---@param fangs number[] The height of each, from the hinge to the front; negative hangs.
local function teeth(length, width, fangs)
  for index, fang in ipairs(fangs) do
    local share = (index - 0.4) / #fangs
    local at = { length * (0.28 + 0.72 * math.sin(share * math.pi / 2)), width * (1 - share ^ 2.4), 0 }
    local via, tip = add(at, { 0.04, 0.04, fang / 2 }), add(at, { 0, 0.015, fang })
    body:curve("tooth", at, via, tip, 0.022 + 0.1 * math.abs(fang), 0.004)
  end
end

body:on("head")
body:within({ at = add(HINGE, { 0, 0, 0.07 }), turn = { 0, -19, 0 } }, function()
  body:ball("skull", { 0.24, 0, 0.08 }, { 0.36, 0.42, 0.27 })
  body:ball("skull", { 0.62, 0, 0.02 }, { 0.5, 0.33, 0.19 })
  body:box("gullet", { 0.6, 0, -0.2 }, { 0.8, 0.5, 0.19 }).role = "carve"
  body:both_sides(function()
    body:ball("hollow", { 0.5, 0.23, 0.21 }, { 0.17, 0.11, 0.11 }, { 0, 0, -32 }).role = "carve"
    body:ball("hollow", { 0.88, 0.06, 0.17 }, { 0.18, 0.024, 0.07 }, { 0, 14, -16 }).role = "carve"
    body:ball("hollow", { 0.2, 0.38, 0.18 }, { 0.11, 0.09, 0.08 }).role = "carve"
  end)
  body:both_sides(function()
    body:limb("skull", { 0.64, 0.08, 0.19 }, { 0.32, 0.27, 0.33 }, 0.03, 0.06)
    body:curve("horn", { 0.3, 0.28, 0.31 }, { 0.14, 0.46, 0.36 }, { -0.02, 0.46, 0.56 }, 0.065, 0.006)
    body:curve("old_bone", { 0.05, 0.42, 0 }, { 1.02, 0.46, 0 }, { 1.1, 0.01, 0.01 }, 0.06, 0.04)
    body:limb("old_bone", { 0.15, 0.42, 0.02 }, { -0.08, 0.66, 0.08 }, 0.07, 0.006)
    teeth(1.1, 0.4, { -0.1, -0.15, -0.18, -0.14, -0.33, -0.15, -0.2 })
  end)
  for crest = 0, 2 do
    body:blade(
      "old_bone",
      { 0.44 - 0.16 * crest, 0, 0.33 + 0.03 * crest },
      { 0.08, 0.04, 0.11 },
      { 0, -30, 0 }
    )
  end
  body:bone("eyes", "head", { 0.45, 0, 0.1 })
  body:both_sides(function()
    body:ball("cyan_glow", { 0.48, 0.22, 0.17 }, { 0.09, 0.04, 0.04 }, { 0, 0, -40 })
  end)
end)
body:on("jaw")
body:within({ at = HINGE, turn = { 0, 15, 0 } }, function()
  body:ball("gullet", { 0.5, 0, -0.07 }, { 0.6, 0.37, 0.05 })
  body:both_sides(function()
    body:curve("old_bone", { 0.02, 0.42, -0.04 }, { 1.12, 0.56, -0.1 }, { 1.22, 0.02, -0.03 }, 0.1, 0.07)
    body:ball("old_bone", { 0.12, 0.45, -0.08 }, { 0.24, 0.07, 0.19 })
    teeth(1.22, 0.46, { 0.1, 0.16, 0.2, 0.16, 0.2, 0.36, 0.16 })
  end)
  body:bone("fire", "jaw", { 0.25, 0, 0.05 })
  body:ball("cyan_glow", { 0.34, 0, 0.03 }, { 0.22, 0.17, 0.1 })
  body:both_sides(function()
    body:ball("cyan_fire", { 0.52, 0.16, 0.14 }, { 0.15, 0.15, 0.3 }, { -20, 45, 0 }).role = "flame"
  end)
  body:ball("cyan_fire", { 0.72, 0, 0.14 }, { 0.24, 0.24, 0.42 }, { 0, 70, 0 }).role = "flame"
end)

body:on("body")
body:curve("gristle", { 0.1, 0, 0.78 }, { -0.3, 0, 0.95 }, { -0.85, 0, 0.52 }, 0.3, 0.12)
body:ball("gristle", { -0.2, 0, 0.94 }, { 0.32, 0.42, 0.22 })
body:curve("old_bone", { 0.1, 0, 1.02 }, { -0.35, 0, 1.42 }, { -0.95, 0, 0.6 }, 0.07, 0.05)
for rib, size in ipairs({ 1, 0.98, 0.88, 0.72, 0.52 }) do
  body:both_sides(function()
    local x, top = -0.1 - 0.14 * rib, 1.15 - 0.0145 * rib * rib
    body:curve(
      "bone",
      { x, 0, top },
      { x - 0.06, 0.74 * size, top - 0.1 },
      { x, 0.2, top - 0.8 * size },
      0.045,
      0.02
    )
  end)
end
body:on("tail")
for joint = 0, 4 do
  local at, size = { -0.98 - 0.1 * joint, 0, 0.55 - 0.05 * joint }, 0.09 - 0.012 * joint
  body:ball("old_bone", at, size)
  body:limb("bone", at, add(at, { -0.12, 0, 2 * size }), size / 2, 0.005)
end
body:bone("swords", "body", { -0.3, 0, 0.75 })
for sword = 1, 16 do
  local row, across = math.floor((sword - 1) / 4), (sword - 1) % 4 - 1.5
  local turn = add({ -24 * across, 2 - 17 * row, 0 }, dice:spread(9, 8, 0))
  body:within({ at = { -0.1 - 0.15 * row, 0.1 * across, 0.95 - 0.07 * row }, turn = turn }, function()
    local length = dice:between(0.6, 0.95) - 0.04 * row
    body:within({ at = { 0, 0, length }, turn = { 0, 0, dice:between(-60, 60) } }, function()
      body:blade(
        sword % 5 == 0 and "steel" or "rust",
        { 0, 0, -length / 2 },
        { 0.02, 0.052, length / 2 },
        { 180, 0, 0 }
      )
      body:limb(sword % 3 == 0 and "gold" or "iron", { 0, -0.12, 0 }, { 0, 0.12, 0 }, 0.02)
      body:limb("leather", { 0, 0, 0 }, { 0, 0, 0.15 }, 0.018)
      body:ball(sword % 3 == 0 and "gold" or "iron", { 0, 0, 0.16 }, 0.032)
    end)
  end)
end

body:both_sides(function(side)
  body:on("upper_front_" .. side)
  body:slab("skull", add(FRONT[1], { -0.03, 0.04, 0.1 }), { 0.26, 0.24, 0.08 }, { -32, 0, 0 }).taper = 0.7
  anatomy.long_bone(body, "old_bone", FRONT[1], FRONT[2], 0.115)
  body:on("lower_front_" .. side)
  body:curve("bone", FRONT[2], { -0.52, 1.04, 0.9 }, { -0.74, 1.04, 0.98 }, 0.1, 0.006)
  anatomy.muscle(body, "gristle", FRONT[2], FRONT[3], 0.18)
  for _, bow in ipairs({ { 0.24, -0.14, 0.16 }, { 0.1, 0.3, 0.12 } }) do
    body:curve("bone", FRONT[2], add(vector.mix(FRONT[2], FRONT[3], 0.5), bow), FRONT[3], 0.11, 0.125)
  end
  for spur = 1, 3 do
    local at = add(vector.mix(FRONT[2], FRONT[3], 0.22 * spur), { 0.04, 0.16, 0.06 })
    body:limb("horn", at, add(at, { -0.14, 0.2, 0.16 }), 0.06, 0.005)
  end
  body:on("paw_front_" .. side)
  body:ball("old_bone", add(FRONT[3], { 0.04, 0, -0.03 }), { 0.19, 0.2, 0.12 })
  for toe = -1.5, 1.5 do
    body:within({ at = FRONT[3], turn = { 0, 0, 8 + 27 * toe } }, function()
      body:limb("bone", { 0.08, 0, 0 }, { 0.28, 0, 0.02 }, 0.05, 0.066)
      body:curve("horn", { 0.3, 0, 0.02 }, { 0.48, 0, 0.04 }, { 0.54, 0, -0.14 }, 0.058, 0.006)
    end)
  end
  body:on("upper_hind_" .. side)
  anatomy.long_bone(body, "old_bone", HIND[1], HIND[2], 0.06)
  body:on("lower_hind_" .. side)
  anatomy.long_bone(body, "old_bone", HIND[2], HIND[3], 0.045)
  body:on("paw_hind_" .. side)
  anatomy.claws(body, "bone", HIND[3], 0.28, 0.2)
end)

---@param shift art.Vector Of the body.
---@param turn art.Vector Of the body, about its hips.
---@param nod number Degrees that the head is lowered.
---@param gape number Degrees that the jaw opens further; -30 shuts it.
---@param paw? art.Vector The shift of the right forepaw, which the left one mirrors.
---@return art.Pose
local function posed(shift, turn, nod, gape, paw)
  paw = paw or { 0, 0, 0 }
  return {
    body = { shift = shift, turn = turn },
    head = { turn = { 0, nod, 0 } },
    jaw = { turn = { 0, gape, 0 } },
    fire = { scale = 1 + gape / 110 },
    swords = { scale = 1 + math.max(gape, 0) / 300 },
    tail = { turn = { 0, -turn[2], -2 * turn[3] } },
    paw_front_right = { shift = paw, turn = { 0, -30 * paw[3], 0 } },
    paw_front_left = { shift = { paw[1], -paw[2], paw[3] }, turn = { 0, -30 * paw[3], 0 } },
  }
end

local gaping = posed({ -0.2, 0, 0 }, { 0, -6, 0 }, -26, 36)
local crouched = posed({ -0.16, 0, -0.14 }, { 0, 4, 0 }, 0, -24)
local reared = posed({ -0.05, 0, 0.06 }, { 0, -44, 0 }, 6, 22, { 0.1, 0.2, 1.25 })
local crashed = posed({ 0.16, 0, -0.12 }, { 0, 6, 0 }, -2, -28, { 0.65, -0.05, 0 })
local howling = posed({ 0.05, 0, 0.04 }, { 0, -16, 0 }, -28, 44)
local reeling = posed({ -0.2, 0, 0 }, { 12, -18, 10 }, -20, 26)
local stage = Stage.new(body, {})

body.model.clips = {
  idle = stage:loop(3.2, function(time)
    local breath, yawn = wave(2 * time), motion.pulse(time, 0.6, 0.4)
    local turn = { wave(time), -1.5 * breath, 3 * motion.glance(time) }
    return posed({ 0, 0, 0 }, turn, 2 * wave(2 * time - 0.15) - 12 * yawn, 3 * breath + 14 * yawn)
  end),
  walk = stage:crawl(GAIT, function(time)
    local turn = { 6 * wave(time), 1.5 * wave(2 * time), -4 * wave(time + 0.25) }
    return posed({ 0, 0, -0.02 }, turn, -3 + 2 * wave(2 * time - 0.2), 4 * wave(2 * time - 0.3) - 2)
  end),
  attack = stage:strike(
    gaping,
    posed({ 0.36, 0, 0 }, { 0, 0, 0 }, 10, -30),
    posed({ 0.3, 0, -0.03 }, { 14, 2, 8 }, 8, -30)
  ),
  cast = stage:strike(
    posed({ -0.2, 0, 0 }, { 0, -16, 0 }, -14, -26),
    with(posed({ 0.2, 0, 0 }, { 0, 0, 0 }, -22, 30), { fire = { scale = 1.5, turn = { 0, -20, 0 } } }),
    with(posed({ 0.1, 0, 0 }, { 0, 0, 0 }, -26, 36), { fire = { scale = 1.7, turn = { 0, -24, 0 } } })
  ),
  hurt = stage:hurt(reeling),
  death = stage:death(
    reeling,
    posed({ 0, 0.08, -0.18 }, { -16, 3, -8 }, -6, -14),
    with(howling, { paw_front_right = { shift = { 0.55, -0.1, 0.85 }, turn = { 0, -40, 0 } } }),
    with(posed({ 0.05, 0, -0.34 }, { 8, 5, 0 }, 0, -24, { 0.3, 0.42, -0.04 }), {
      head = { shift = { 0.08, 0, 0 }, turn = { 12, -2, 14 } },
      fire = { scale = 0 },
      eyes = { scale = 0 },
      paw_hind_right = { shift = { -0.35, 0.15, 0 }, turn = { 0, 0, 100 } },
      paw_hind_left = { shift = { -0.3, -0.2, 0 }, turn = { 0, 0, -100 } },
    })
  ),
}
body.model.gestures = {
  entrance = stage:entrance(
    posed({ 0.5, 0, 0 }, { 0, -62, 0 }, -34, 50, { 0, 0, 0.7 }),
    with(reared, { jaw = { turn = { 0, -28, 0 } } }),
    crashed,
    gaping,
    { -3.5, -1.3, -0.3 }
  ),
  slam = stage:strike(reared, crashed, with(crashed, { head = { turn = { 0, -10, 0 } }, jaw = {} })),
  spin = stage:spin(
    posed({ 0, 0, -0.1 }, { -8, 0, 22 }, -4, -10),
    posed({ 0, 0, 0 }, { 10, -4, -12 }, -16, 24, { 0.1, 0.3, 0.25 }),
    0.15
  ),
  leap = stage:leap(
    crouched,
    posed({ 0.1, 0, 0.1 }, { 0, -18, 0 }, -14, 40, { 0.7, 0.1, 0.8 }),
    crashed,
    0.9
  ),
  roar = stage:roar(crouched, howling),
}

exile.define.model("gravemaw", body.model)
