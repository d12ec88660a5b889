-- A vast toad queen, crowned with mangrove roots, who carries her glowing spawn on her back.

local Dice = require("art.kit.dice")
local Stage = require("art.kit.stage")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local motion = require("art.kit.motion")
local quadruped = require("art.kit.quadruped")
local vector = require("art.kit.vector")

local add, wave, with = vector.add, motion.wave, motion.with

local FRONT = { { 0.22, 0.54, 0.82 }, { 0.26, 0.92, 0.52 }, { 0.62, 0.72, 0.08 } }
local HIND = { { -0.6, 0.5, 0.36 }, { -0.16, 1.02, 0.56 }, { -0.56, 1, 0.08 } }
local MOUTH = { 0.22, 0, 1.08 }
local BACK = { -0.3, 0, 0.72 }
local GAIT = { reach = 0.22, lift = 0.16, contact = 0.6, rock = 0, sway = 4, delays = quadruped.CRAWL.delays }

local dice = Dice.new(17)
local body = actor.new({
  scale = 1.36,
  materials = {
    hide = {
      color = "#6c7454",
      stain = "#383844",
      grain = { 5, 5, 5 },
      bump = 0.45,
      gloss = 0.8,
      blend = 0.07,
    },
    wart = { color = "#a88c54", bump = 0.1, gloss = 0.7, vary = 0.3 },
    belly = { color = "#c4b488", stain = "#94805c", grain = { 3, 3, 12 }, bump = 0.2, gloss = 0.6 },
    sac = { color = "#ecd490", stain = "#c89058", grain = { 5, 9, 2 }, cracks = 0.4, gloss = 1, glow = 0.1 },
    maw = { color = "#7c2434", stain = "#400c1c", gloss = 0.9 },
    tongue = { color = "#d85c70", stain = "#983048", gloss = 1 },
    nest = { color = "#24341c", bump = 0.4, gloss = 0.8 },
    egg = {
      color = "#94dc38",
      stain = "#307828",
      cracks = 0.5,
      bump = 0,
      gloss = 1,
      glow = 0.45,
      vary = 0.45,
    },
    root = {
      color = "#dcc4a0",
      stain = "#8c6c4c",
      grain = { 14, 14, 3 },
      bump = 0.5,
      gloss = 0.1,
      vary = 0.2,
    },
    weed = { color = "#5c8040", stain = "#2c4424", bump = 0.3, gloss = 0, vary = 0.3 },
  },
})
quadruped.rig(body, {
  body = { -0.5, 0, 0.35 },
  neck = { 0.2, 0, 1.05 },
  jaw = MOUTH,
  tail = BACK,
  legs = { front = FRONT, hind = HIND },
}, GAIT)

body:on("body")
body:ball("hide", BACK, { 0.78, 0.8, 0.66 })
body:ball("hide", { 0.08, 0, 0.66 }, { 0.56, 0.66, 0.58 })
body:ball("belly", { 0.5, 0, 0.3 }, { 0.5, 0.56, 0.5 }).role = "coat"
body:ball("nest", { -0.55, 0, 1.2 }, { 0.7, 0.8, 0.6 }).role = "coat"
for brood = 1, 3 do
  body:bone("brood_" .. brood, "body", BACK)
end
for egg = 1, 38 do
  body:on("brood_" .. egg % 3 + 1)
  body:within({ at = BACK, turn = { 0, -28, 0 } }, function()
    body:within({ turn = { 0, 11 * math.sqrt(egg - 0.7), egg * 137.5 } }, function()
      local radius = dice:between(0.1, 0.165)
      body:ball("egg", { 0, 0, 0.7 + 0.002 * egg + radius / 3 }, { radius, radius, 1.15 * radius })
      -- The dark curl of a tadpole tells an egg from a fruit.
      body:within(
        { at = { 0, 0, 0.7 + 0.002 * egg + radius / 3 }, turn = dice:tumble(35), scale = radius },
        function()
          body:curve("nest", { 0.15, 0, 0.92 }, { -0.5, 0.2, 1.05 }, { -0.5, -0.5, 0.78 }, 0.36, 0.06)
        end
      )
    end)
  end)
end

body:on("head")
body:within({ at = MOUTH }, function()
  body:ball("hide", { 0.26, 0, 0.02 }, { 0.52, 0.6, 0.27 })
  body:box("maw", { 0.3, 0, -0.2 }, { 0.7, 0.7, 0.2 }).role = "carve"
  body:both_sides(function()
    body:curve("hide", { 0.3, 0.62, -0.14 }, { 0.72, 0.56, 0.08 }, { 0.79, 0, 0.05 }, 0.05, 0.04)
    body:ball("hide", { 0.43, 0.34, 0.22 }, { 0.17, 0.16, 0.14 })
    body:curve("hide", { 0.63, 0.22, 0.22 }, { 0.58, 0.38, 0.35 }, { 0.38, 0.6, 0.44 }, 0.055, 0.015)
    body:ball("hollow", { 0.72, 0.08, 0.13 }, 0.024)
    for wart = 1, 4 do
      body:ball(
        "wart",
        { 0.36 - 0.1 * wart, 0.54 - 0.006 * wart * wart, 0.11 + wart % 2 * 0.04 },
        0.035 + 0.01 * wart
      )
    end
    for tooth, length in ipairs({ 0.1, 0.19, 0.1, 0.13, 0.09 }) do
      local at = { 0.83 - 0.017 * tooth * tooth, 0.125 * tooth - 0.06, 0.02 }
      body:limb("bone", at, add(at, { 0.03, 0.01, -length }), 0.028, 0.004)
    end
  end)
  body:bone("eyes", "head", { 0.3, 0, 0.1 })
  body:both_sides(function()
    body:ball("gold_glow", { 0.52, 0.36, 0.23 }, { 0.11, 0.11, 0.085 })
    body:box("hollow", { 0.61, 0.4, 0.24 }, { 0.06, 0.018, 0.1 }, { 0, 0, 22 }).role = "coat"
  end)
  body:bone("crown", "head", { 0.2, 0, 0.26 })
  body:within({ at = { 0.2, 0, 0.26 }, turn = { 0, -4, 0 }, scale = 1.15 }, function()
    body:ring("root", { 0, 0, 0.2 }, { 0.2, 0.24, 1 }, 0.045)
    body:around(7, function(root)
      local fork, height = { 0.3, 0.02, 0.46 }, dice:between(0.62, 0.8) + (root == 7 and 0.1 or 0)
      body:curve("root", { 0.2, 0, 0.22 }, { 0.4, 0.04, 0.24 }, { 0.4, 0.08, -0.12 }, 0.045, 0.02)
      body:curve("root", { 0.17, 0, -0.04 }, { 0.16, -0.05, 0.3 }, fork, 0.04, 0.045)
      body:curve("root", fork, { 0.42, 0.08, 0.54 }, { 0.36, 0.02, height }, 0.044, 0.006)
      body:curve("root", fork, { 0.42, -0.08, 0.42 }, { 0.52, -0.1, height - 0.2 }, 0.028, 0.005)
      if root < 7 then
        body:blade("weed", { 0.4, -0.05, 0.28 }, { 0.035, 0.045, dice:between(0.14, 0.2) }, { 180, 0, 0 })
      end
    end)
    body:within({ at = { 0.3, 0, 0.22 }, turn = { 0, -10, 0 }, scale = 1.05 }, function()
      anatomy.skull(body, "bone")
    end)
  end)
  body:on("jaw")
  body:ball("hide", { 0.25, 0, -0.03 }, { 0.53, 0.61, 0.2 })
  body:box("maw", { 0.3, 0, 0.16 }, { 0.7, 0.7, 0.2 }).role = "carve"
  body:both_sides(function()
    body:curve("belly", { 0.28, 0.6, -0.2 }, { 0.74, 0.56, -0.08 }, { 0.78, 0, -0.08 }, 0.045)
  end)
  body:bone("tongue", "jaw", { 0.35, 0, 0 })
  body:curve("tongue", { 0.35, 0, 0 }, { 0.9, 0, 0.22 }, { 1.7, 0, 0.02 }, 0.1, 0.05)
  body:ball("tongue", { 1.75, 0, 0 }, { 0.17, 0.14, 0.1 })
end)
body:bone("throat", "body", { 0.42, 0, 0.86 })
body:ball("sac", { 0.62, 0, 0.68 }, { 0.36, 0.44, 0.3 })

body:both_sides(function(side)
  for _, pair in ipairs({ "front", "hind" }) do
    local leg = pair == "front" and FRONT or HIND
    local girth = pair == "front" and 0.19 or 0.29
    body:on("upper_" .. pair .. "_" .. side)
    body:limb("hide", leg[1], leg[2], girth, 0.7 * girth)
    for wart = 1, 5 do
      local at =
        add(vector.mix(leg[1], leg[2], 0.3 + wart / 7), { dice:between(-0.08, 0.08), 0.05, 0.7 * girth })
      body:ball("wart", at, dice:between(0.035, 0.06))
    end
    body:on("lower_" .. pair .. "_" .. side)
    anatomy.muscled_limb(body, "hide", leg[2], leg[3], 0.17)
    body:on("paw_" .. pair .. "_" .. side)
    body:within({ at = leg[3], turn = { 0, 0, pair == "front" and -8 or 40 } }, function()
      for toe = -1, 1 do
        local tip = vector.around(36 * toe, 0.32, -0.04)
        body:limb("hide", { 0, 0, 0 }, tip, 0.08, 0.045)
        body:limb("bone", tip, vector.around(36 * toe, 0.46, -0.07), 0.04, 0.005)
        if toe < 1 then
          body:sheet("sac", { 0, 0, -0.03 }, tip, vector.around(36 * toe + 36, 0.32, -0.04))
        end
      end
    end)
  end
end)

---@param shift art.Vector Of the body.
---@param turn art.Vector Of the body, about its haunches.
---@param gape number Degrees that the mouth opens.
---@param throat number The size of the throat sac.
---@param paw? art.Vector The shift of the right forepaw, which the left one mirrors.
---@return art.Pose
local function posed(shift, turn, gape, throat, paw)
  paw = paw or { 0, 0, 0 }
  return {
    body = { shift = shift, turn = turn },
    head = { turn = { 0, -0.7 * gape - 10 * (throat - 1), 0 } },
    jaw = { turn = { 0, gape, 0 } },
    throat = { scale = throat, shift = { 0, 0, -gape / 220 } },
    paw_front_right = { shift = paw, turn = { 0, -40 * paw[3], 0 } },
    paw_front_left = { shift = { paw[1], -paw[2], paw[3] }, turn = { 0, -40 * paw[3], 0 } },
  }
end

---@param pose art.Pose
---@param size number Of the brood; at 0.6 it has sunk into her back.
---@return art.Pose
local function brooding(pose, size)
  return with(pose, { brood_1 = { scale = size }, brood_2 = { scale = size }, brood_3 = { scale = size } })
end

local squatting = posed({ -0.08, 0, -0.16 }, { 0, 6, 0 }, 0, 1.2)
local swollen = posed({ -0.1, 0, 0 }, { 0, -12, 0 }, 0, 1.75)
local reared = posed({ 0, 0, 0.22 }, { 0, -38, 0 }, 20, 1.1, { -0.15, 0.2, 1.35 })
local flopped = posed({ 0.2, 0, -0.16 }, { 0, 10, 0 }, 6, 1.3, { 0.3, 0.2, 0 })
local bellowing = brooding(posed({ 0.08, 0, 0.05 }, { 0, -8, 0 }, 48, 0.9), 1.14)
local reeling = posed({ -0.14, 0, 0 }, { 10, -12, 10 }, 30, 0.8)
local lashing = posed({ 0.25, 0, 0 }, { 0, 8, 0 }, 34, 0.8)
local stage = Stage.new(body, { tongue = { scale = 0.15 } })

body.model.clips = {
  idle = stage:loop(3.6, function(time)
    local croak = 0.4 * motion.pulse(time, 0.55, 0.4) + 0.04 * wave(4 * time)
    local pose = posed({ 0, 0, 0.015 * wave(2 * time) }, { wave(time), -5 * croak, 0 }, 3, 1 + croak)
    for brood = 1, 3 do
      pose["brood_" .. brood] = { scale = 1 + 0.03 * wave(2 * time + brood / 3) }
    end
    return pose
  end),
  walk = stage:crawl(GAIT, function(time)
    local turn = { 5 * wave(time), wave(2 * time), -4 * wave(time + 0.25) }
    return posed({ 0, 0, 0.03 + 0.025 * wave(2 * time) }, turn, 3, 1 + 0.07 * wave(2 * time - 0.2))
  end),
  attack = stage:strike(
    posed({ -0.16, 0, 0 }, { 0, -10, 0 }, 4, 1.25),
    with(lashing, { tongue = { scale = 1.1 } }),
    with(lashing, { tongue = { scale = 1, turn = { 0, 8, 14 } } })
  ),
  cast = stage:strike(swollen, posed({ 0.2, 0, 0 }, { 0, 4, 0 }, 44, 0.75), lashing),
  hurt = stage:hurt(reeling),
  death = stage:death(
    reeling,
    posed({ 0, 0.06, -0.18 }, { -12, 8, -8 }, 16, 1.1),
    brooding(posed({ 0, 0, 0.1 }, { 6, -24, 0 }, 12, 2, { 0, 0.2, 0.6 }), 1.2),
    with(brooding(posed({ 0.1, 0, -0.42 }, { 10, 24, 0 }, 14, 0.5, { 0.3, 0.5, 0 }), 0.76), {
      head = { turn = { 8, -16, 10 } },
      eyes = { scale = 0.7 },
      tongue = { scale = 0.75, turn = { 0, 2, 25 } },
      paw_hind_right = { shift = { -0.65, 0.2, 0 }, turn = { 0, 0, 90 } },
      paw_hind_left = { shift = { -0.65, -0.2, 0 }, turn = { 0, 0, -90 } },
    }),
    { { bone = "crown", from = 0.74, to = 0.9, at = { 1.3, -0.7, 0.3 }, turn = { 50, 60, 0 } } }
  ),
}
body.model.gestures = {
  entrance = stage:entrance(squatting, reared, flopped, bellowing, { -2.5, -1.15, -0.9 }),
  slam = stage:strike(reared, flopped, with(flopped, { throat = { scale = 1.5 } })),
  spin = stage:spin(
    posed({ 0, 0, -0.1 }, { -6, 0, 24 }, 4, 1.3),
    with(
      posed({ 0, 0, 0 }, { 6, 4, -10 }, 32, 0.9, { 0, 0.2, 0.2 }),
      { tongue = { scale = 1.1, turn = { 0, 4, 20 } } }
    ),
    0.25
  ),
  leap = stage:leap(
    squatting,
    with(posed({ 0.1, 0, 0.3 }, { 0, -14, 0 }, 24, 0.9, { 0.35, 0.3, 0.8 }), {
      paw_hind_right = { shift = { -0.5, -0.1, -0.1 }, turn = { 0, 70, 0 } },
      paw_hind_left = { shift = { -0.5, 0.1, -0.1 }, turn = { 0, 70, 0 } },
    }),
    flopped,
    1
  ),
  roar = stage:roar(swollen, bellowing),
}

exile.define.model("mire_mother", body.model)
