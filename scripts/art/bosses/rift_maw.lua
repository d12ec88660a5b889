-- The Hunger: a floating ring of teeth around a swirling void, with long clawed tentacles.

local actor = require("art.kit.actor")

local boss = require("art.kit.boss")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local wave = motion.wave

local ZERO = { 0, 0, 0 }
local MIDDLE = { 0, 0, 1.5 }
local JAWS = 9

---The joints of the right tentacles, from the middle. `roll` is where each leaves the ring.
local TENTACLES = {
  {
    roll = -30,
    { -0.25, 0.25, 0.4 },
    { -0.4, 0.55, 0.72 },
    { -0.3, 0.78, 1.02 },
    { -0.05, 0.74, 1.26 },
    { 0.2, 0.55, 1.3 },
  },
  {
    roll = -80,
    { -0.25, 0.45, 0.1 },
    { -0.35, 0.9, 0.12 },
    { -0.2, 1.26, 0.34 },
    { 0.15, 1.45, 0.42 },
    { 0.48, 1.38, 0.28 },
  },
  {
    roll = -120,
    { -0.2, 0.4, -0.25 },
    { -0.2, 0.82, -0.38 },
    { 0, 1.12, -0.62 },
    { 0.35, 1.16, -0.86 },
    { 0.66, 0.98, -0.92 },
  },
  {
    roll = -165,
    { -0.3, 0.15, -0.35 },
    { -0.4, 0.36, -0.68 },
    { -0.55, 0.3, -0.98 },
    { -0.45, 0.42, -1.22 },
    { -0.15, 0.46, -1.26 },
  },
}

local body = actor.new({
  scale = 1.16,
  detail = 0.66,
  materials = {
    flesh = {
      color = "#7c48b0",
      stain = "#442470",
      grain = { 5, 5, 5 },
      bump = 0.25,
      gloss = 0.7,
      blend = 0.03,
    },
    shell = { color = "#483470", stain = "#241a40", bump = 0.15, gloss = 0.9, metal = 0.3, vary = 0.2 },
    gum = { color = "#c04c90", stain = "#702058", bump = 0.2, gloss = 0.8 },
    tooth = { color = "#ece0dc", stain = "#b098b0", stained = 0.2, bump = 0.03, gloss = 0.6 },
    void = { color = "#f0b0ff", stain = "#6418d0" },
    eye = { color = "#ffa0f8", bump = 0, glow = 1 },
  },
})
body:bone("root", nil, ZERO)
body:bone("chest", "root", MIDDLE)
body:within({ at = MIDDLE }, function()
  body:ball("flesh", { -0.3, 0, 0 }, { 0.36, 0.56, 0.56 })
  body:curve("flesh", { -0.4, 0, 0 }, { -1, 0, 0 }, { -1.1, 0, -0.55 }, 0.34, 0.03)
  for plate = 0, 3 do
    body:within({ at = { -0.35, 0, -0.12 }, turn = { 0, -10 - plate * 24, 0 } }, function()
      local top = 0.6 + 0.02 * plate
      body:ball("shell", { 0, 0, top - 0.04 }, { 0.2, 0.34 - plate * 0.04, 0.09 }, { 0, 14, 0 })
      body:curve("tooth", { 0, 0, top }, { 0, 0, top + 0.2 }, { -0.16, 0, top + 0.32 }, 0.06, 0.005)
      body:both_sides(function()
        body:ball("eye", { 0, 0.4 - plate * 0.05, top - 0.22 }, 0.055)
      end)
    end)
  end
  body:ring("gum", { 0.04, 0, 0 }, 0.53, 0.11, { 0, 90, 0 })
  body:cylinder("hollow", { 0.04, 0, 0 }, { 0.5, 0.5, 0.03 }, { 0, 90, 0 })
  body:bone("void", "chest", { 0.09, 0, 0 })
  body:ball("void", { 0.09, 0, 0 }, { 0.02, 0.48, 0.48 }).role = "swirl"
  body:ball("hollow", { 0.09, 0, 0 }, { 0.03, 0.13, 0.13 })
  body:ring("eye", { 0.1, 0, 0 }, 0.135, 0.012, { 0, 90, 0 })

  for jaw = 1, JAWS do
    body:within({ turn = { 360 * jaw / JAWS, 0, 0 } }, function()
      body:bone("jaw_" .. jaw, "chest", { 0, 0, 0.6 })
      body:ball("flesh", { 0.04, 0, 0.62 }, { 0.2, 0.22, 0.13 })
      body:ball("shell", { -0.03, 0, 0.7 }, { 0.22, 0.17, 0.09 }, { 0, 22, 0 })
      body:curve("shell", { 0, 0, 0.72 }, { 0, 0, 0.9 }, { -0.2, 0, 1 }, 0.075, 0.006)
      body:ball("eye", { 0.17, 0, 0.69 }, { 0.035, 0.05, 0.035 })
      body:curve("tooth", { 0.18, 0, 0.57 }, { 0.42, 0, 0.5 }, { 0.4, 0, 0.27 }, 0.062, 0.005)
      body:both_sides(function()
        body:curve("tooth", { 0.14, 0.12, 0.52 }, { 0.26, 0.11, 0.46 }, { 0.25, 0.08, 0.34 }, 0.038, 0.004)
      end)
    end)
  end

  body:both_sides(function(side)
    for index, joints in ipairs(TENTACLES) do
      local parent = "chest"
      for link, at in
        ipairs(joints --[[@as number[][] ]])
      do
        local name, radius = ("%s_%d_%d"):format(side, index, link), 0.175 - link * 0.027
        body:bone(name, parent, at)
        parent = name
        if joints[link + 1] then
          body:limb("flesh", at, joints[link + 1], radius, radius - 0.027)
          body:within({ at = vector.mix(at, joints[link + 1], 0.5), turn = { joints.roll, 0, 0 } }, function()
            body:limb("gum", ZERO, { radius + 0.08, 0, -0.08 }, radius * 0.55, 0.005)
            body:limb("shell", ZERO, { -radius - 0.12, 0, 0.14 }, radius * 0.7, 0.005)
          end)
        else
          body:within({ at = at, turn = vector.aim(joints[link - 1], at) }, function()
            body:limb("shell", ZERO, { 0, 0, -0.16 }, 0.07, 0.05)
            body:curve("tooth", ZERO, { -0.06, 0, 0.3 }, { 0.2, 0, 0.48 }, 0.06, 0.004)
            body:curve("tooth", ZERO, { 0.12, 0, 0.02 }, { 0.19, 0, 0.16 }, 0.035, 0.004)
          end)
        end
      end
    end
  end)
end)

---A turn that is made within axes rolled about x, as the engine needs it.
---@param roll number
---@param turn art.Vector
---@return exile.BonePose
local function hinged(roll, turn)
  local rolled = vector.turned({ { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }, { roll, 0, 0 })
  return { turn = vector.turn_of(vector.turned(vector.turned(rolled, turn), { -roll, 0, 0 })) }
end

---Spreads the turns of `jaws`, `arms` and `legs` over all that they stand for. Each link of a tentacle follows late.
---@param pose_at fun(late: number): art.Pose
---@param phase number Of the writhing.
---@param life number How much it writhes.
---@return art.Pose
local function spread(pose_at, phase, life)
  local now = pose_at(0)
  local pose = { root = now.root, chest = now.chest, void = now.void }
  for jaw = 1, JAWS do
    local gape = now.jaws.turn[2] + 7 * life * wave(phase + 2 * jaw / JAWS)
    pose["jaw_" .. jaw] = hinged(360 * jaw / JAWS, { 0, gape, 0 })
  end
  for link = 1, 4 do
    local late = pose_at(link - 1)
    for index, joints in ipairs(TENTACLES) do
      local turn = late[index <= 2 and "arms" or "legs"].turn
      for side, way in pairs({ right = 1, left = -1 }) do
        local ripple = phase - link * 0.17 + index * 0.37 + way * 0.2
        local bend =
          { way * (turn[1] + 8 * life * wave(ripple)), turn[2] + 7 * life * wave(ripple + 0.25), 0 }
        pose[("%s_%d_%d"):format(side, index, link)] = hinged(way * joints.roll, bend)
      end
    end
  end
  return pose
end

---@param shift art.Vector
---@param pitch number
---@param jaws number Degrees that the teeth close.
---@param arms art.Vector How each link of the upper tentacles turns: up by the roll, and forward by the pitch.
---@param legs art.Vector The same for the lower ones.
---@param scale? number
---@return art.Pose
local function posed(shift, pitch, jaws, arms, legs, scale)
  return {
    chest = { shift = shift, turn = { 0, pitch, 0 }, scale = scale },
    void = { scale = math.min(1 - jaws / 250, 1.1) },
    jaws = { turn = { 0, jaws, 0 } },
    arms = { turn = arms },
    legs = { turn = legs },
  }
end

---@type art.Performer
local function perform(moments)
  local track, last = motion.track(moments), moments[#moments][1]
  return motion.once(last + 1, function(frame)
    local slack = math.sin(math.pi * frame / last)
    return spread(function(late)
      return track(frame - 0.12 * late * slack)
    end, frame / 5, slack)
  end)
end

---@param pose art.Pose
---@return exile.Animation
local function hover(pose)
  return motion.loop(8, 16, function(time)
    local turn = vector.add(pose.chest.turn, { 3 * wave(time + 0.3), 3 * wave(time - 0.2), 0 })
    return spread(function()
      return motion.with(pose, { chest = { shift = { 0, 0, 0.07 * wave(time) }, turn = turn } })
    end, time, 1)
  end)
end

-- The mouth tilts up, where a viewer from above can look into it.
local ready = posed(ZERO, -16, 0, ZERO, ZERO)
local gaping = posed({ -0.3, 0, 0.15 }, -24, -42, { 0, -20, 0 }, { 4, -14, 0 })
local biting = posed({ 0.75, 0, -0.3 }, 2, 30, { -2, 11, 0 }, { 4, 9, 0 })
local clenched = posed({ -0.1, 0, -0.25 }, 6, 38, { -6, 17, 0 }, { 0, 16, 0 }, 0.9)
local screaming = posed({ 0, 0, 0.3 }, -38, -55, { 6, -18, 0 }, { 14, -18, 0 }, 1.12)
local reared = posed({ -0.25, 0, 0.55 }, -48, -25, { 14, -10, 0 }, { 18, 4, 0 })
local struck = posed({ -0.3, 0, 0.1 }, -34, -30, { -8, 14, 0 }, { 10, 12, 0 })
local corpse = posed({ 0, 0, -1.14 }, -88, 30, { -8, -4, 0 }, { 8, 0, 0 })
corpse.void = { scale = 0 }

body.model.stride = 3.2
body.model.clips = {
  idle = hover(ready),
  walk = hover(posed(ZERO, -4, -12, { 0, -12, 0 }, { 0, -15, 0 })),
  attack = perform(motion.strike_moments(gaping, biting, motion.between(ready, biting, 1.1), ready)),
  cast = perform(motion.strike_moments(clenched, gaping, motion.between(ready, gaping, 1.1), ready)),
  hurt = perform({ { 0, struck }, { 0.5, motion.between(ready, struck, 1.15) }, { 2, ready } }),
  death = boss.death(perform, {
    { 0, motion.between(ready, struck, 0.6) },
    { 1, struck },
    { 3, posed({ -0.2, 0.3, -0.45 }, 18, 25, { -16, 10, 0 }, { 14, 4, 0 }) },
    { 4.6, posed({ -0.1, -0.3, 0.1 }, -30, -40, { 14, -14, 0 }, { -6, 18, 0 }) },
    { 6, clenched },
    { 7.6, screaming },
    { 9.2, motion.between(ready, screaming, 1.15) },
    {
      11.5,
      motion.with(corpse, { arms = { turn = { 0, 16, 0 } }, legs = { turn = { 0, 16, 0 } } }),
      impact = true,
    },
    { 12.2, motion.with(corpse, { chest = { shift = { 0, 0, -1 }, turn = { 0, -80, 0 } } }) },
    { 13, corpse, impact = true },
    { 14, corpse },
  }),
}
body.model.clips.idle.seconds = 2
body.model.gestures = boss.gestures(perform, {
  ready = ready,
  hidden = posed({ 0, 0, -2.3 }, -90, 40, { 0, 26, 0 }, { 0, 26, 0 }, 0.6),
  emerging = posed({ 0, 0, -1.35 }, -88, -20, { 0, 14, 0 }, { 0, 14, 0 }, 0.9),
  arrived = posed({ 0, 0, 0.2 }, -30, 30, { 0, 18, 0 }, { 0, 14, 0 }),
  threat = posed({ 0.3, 0, 0 }, -8, -55, { 2, -16, 0 }, { 10, -14, 0 }, 1.12),
  raised = reared,
  slammed = posed({ 0.55, 0, -0.65 }, 40, 10, { -6, 5, 0 }, { 16, -8, 0 }),
  wound = clenched,
  whirling = posed({ 0, 0, -0.45 }, -70, -30, { 0, -15, 0 }, { 4, -14, 0 }),
  crouched = clenched,
  flying = reared,
  curled = clenched,
  roaring = screaming,
})

exile.define.model("rift_maw", body.model)
