-- The hero's blows. The left hand stays nearly upright in each, since it holds a shield or a staff.

local biped = require("art.kit.biped")
local motion = require("art.kit.motion")

local with = motion.with

local melee = {}

---The weapon is raised behind the head, and the left hand high.
---@type art.Pose
local OVERHEAD = {
  chest = { turn = { 0, -20, 10 } },
  head = { turn = { 0, 12, -16 } },
  hand_right = { reach = { -0.05, 0.15, 0.9 }, turn = { 0, -58, 0 } },
  hand_left = { reach = { 0.55, -0.3, 0.4 }, turn = { 0, -10, 0 } },
}

---The weapon's head and the staff's foot meet the ground.
---@param depth number How far the hips sink.
---@return art.Pose
local function grounded(depth)
  return biped.lunging({
    hips = { shift = { 0.17, 0, -depth }, turn = { 0, 0, -8 } },
    chest = { turn = { 0, 12 + 85 * depth, -10 } },
    head = { turn = { 0, -26, 16 } },
    cape = { turn = { 0, 6, 0 } },
    hand_right = { reach = { 0.66, -0.15, -0.66 }, turn = { 0, 122 - 40 * depth, -6 } },
    hand_left = { reach = { 0.35, -0.55, -0.25 }, turn = { 4, 0, -25 } },
  })
end

---A cut from over the right shoulder. The hips lead, and the blade is on its way well before it lands.
---@param figure art.Figure
---@return exile.Animation
function melee.attack(figure)
  local raised, blow, through = biped.slash_poses()
  raised.hand_right = { reach = { -0.05, 0.55, 0.55 }, turn = { -30, -30, 10 } }
  return biped.perform(figure, {
    { 0, figure:between({}, raised, 0.4) },
    { 1.6, raised },
    {
      2.9,
      {
        hips = { shift = { 0.06, 0, -0.09 }, turn = { 0, 0, 2 } },
        chest = { turn = { 4, 2, 14 } },
        head = { turn = { 0, -2, -14 } },
        hand_right = { reach = { 0.5, 0.6, 0.4 }, turn = { -52, 0, -12 } },
        foot_left = { shift = { 0.38, -0.03, 0.09 }, turn = { 0, -12, 0 } },
      },
    },
    { 4, blow, impact = true },
    { 5.3, through },
    { 6, figure:between({}, through, 0.92) },
    { 8, figure:between({}, through, 0.1) },
  })
end

---He rises on his toes, and drops his whole weight behind a blow at the ground.
---@param figure art.Figure
---@return exile.Animation
function melee.slam(figure)
  local raised = with(OVERHEAD, {
    hips = { shift = { -0.07, 0, 0.01 }, turn = { 0, 0, 12 } },
    foot_left = { shift = { 0.26, -0.04, 0.22 }, turn = { 0, 15, 0 } },
  })
  return biped.perform(figure, {
    { 0, with(figure:between({}, raised, 0.15), { hips = { shift = { -0.04, 0, -0.12 } } }) },
    { 1.7, figure:between({}, raised, 0.92) },
    { 2.4, raised },
    { 4, grounded(0.24), impact = true },
    { 4.7, grounded(0.33) },
    { 6, grounded(0.27) },
    { 8, figure:between({}, grounded(0.27), 0.12) },
  })
end

---He crouches, flies with his knees drawn up, and lands with the blow.
---@param figure art.Figure
---@return exile.Animation
function melee.leap(figure)
  local crouched = with(figure:between({}, OVERHEAD, 0.4), {
    hips = { shift = { -0.08, 0, -0.28 }, turn = { 0, 0, 10 } },
    chest = { turn = { 0, 28, 6 } },
    head = { turn = { 0, -24, -10 } },
  })
  local flying = with(OVERHEAD, {
    cape = { turn = { 0, 45, 0 } },
    hem = { turn = { 0, 25, 0 } },
    foot_left = { shift = { 0.3, -0.03, 0.42 }, turn = { 0, 20, 0 } },
    foot_right = { shift = { -0.42, 0.04, 0.34 }, turn = { 0, 70, 10 } },
  })
  local clip = biped.perform(figure, {
    { 0, figure:between({}, crouched, 0.5) },
    { 1, crouched },
    { 2.4, flying },
    { 4, grounded(0.26), impact = true },
    { 4.7, grounded(0.38) },
    { 6, grounded(0.3) },
    { 8, figure:between({}, grounded(0.3), 0.12) },
  })
  motion.layer(clip, function(time)
    local flown = math.min(math.max((8 * time - 1) / 3, 0), 1)
    return { root = { shift = { 0, 0, 3 * flown * (1 - flown) } } }
  end)
  return clip
end

---He winds to the right, then whirls once to the left with the weapon at arm's length.
---@param figure art.Figure
---@return exile.Animation
function melee.spin(figure)
  local wound = {
    hips = { shift = { -0.04, 0, -0.17 }, turn = { 0, 0, 18 } },
    chest = { turn = { 4, 14, 30 } },
    head = { turn = { 0, -8, -46 } },
    hand_right = { reach = { -0.4, 0.7, -0.3 }, turn = { -70, 40, 50 } },
    hand_left = { reach = { 0.6, 0.2, -0.3 }, turn = { 0, 0, 30 } },
  }
  local whirling = {
    hips = { shift = { 0, 0, -0.1 } },
    chest = { turn = { 8, 4, -8 } },
    head = { turn = { 0, 0, -24 } },
    cape = { turn = { -18, 42, 0 } },
    hem = { turn = { -14, 26, 0 } },
    hand_right = { reach = { 0.3, 0.92, -0.1 }, turn = { -86, 10, -12 } },
    hand_left = { reach = { -0.1, -0.7, -0.3 }, turn = { 12, 0, -60 } },
    foot_left = { shift = { 0.04, 0.08, 0 } },
    foot_right = { shift = { -0.16, 0.08, 0.14 }, turn = { 0, 35, 20 } },
  }
  local braked = {
    hips = { shift = { 0.04, 0, -0.19 }, turn = { 0, 0, -8 } },
    chest = { turn = { -4, 18, -24 } },
    head = { turn = { 0, -12, 28 } },
    cape = { turn = { 14, 12, 0 } },
    hand_right = { reach = { 0.8, -0.05, -0.42 }, turn = { -90, 25, -80 } },
    hand_left = { reach = { -0.25, -0.5, -0.5 }, turn = { 0, 0, -60 } },
  }
  local clip = biped.perform(figure, {
    { 0, figure:between({}, wound, 0.45) },
    { 1.3, wound },
    { 3, whirling },
    { 4.7, whirling },
    { 6.3, braked },
    { 8, figure:between({}, braked, 0.12) },
  })
  local yaw_at = motion.curve({ 0, 1, 2.3, 4, 5.4, 6.6, 8 }, { 0, 14, -50, -215, -325, -366, -360 })
  motion.layer(clip, function(time)
    return { root = { turn = { 0, 0, yaw_at(8 * time) } } }
  end)
  return clip
end

---He draws the right hand back to the ribs, and drives it straight out with a lunge.
---@param figure art.Figure
---@return exile.Animation
function melee.thrust(figure)
  local drawn = biped.coiled({
    chest = { turn = { 0, -4, 34 } },
    head = { turn = { 0, 4, -48 } },
    hand_right = { reach = { -0.2, 0.3, -0.45 }, turn = { 0, 84, 0 } },
    hand_left = { reach = { 0.7, -0.05, -0.25 }, turn = { 0, 6, 15 } },
  })
  ---@param lean number
  ---@return art.Pose
  local function extended(lean)
    return biped.lunging({
      chest = { turn = { -4, lean, -20 - lean } },
      head = { turn = { 0, -lean, 28 + lean } },
      cape = { turn = { 8, 10, 0 } },
      hand_right = { reach = { 0.98, -0.1, -0.04 }, turn = { 0, 90, -4 } },
      hand_left = { reach = { -0.15, -0.55, -0.45 }, turn = { 4, 0, -45 } },
    })
  end
  return biped.strike(figure, drawn, extended(12), extended(18))
end

return melee
