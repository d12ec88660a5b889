-- Helpers for the NPCs of the hideout: an idle clip, a portrait, hands, boots and robes.

local Builder = require("art.kit.builder")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add = vector.add

---SHARES is how far into its gesture a body is at each step, and STEPS the step of each frame. A repeated step is
---stored once.
local SHARES = { 0, 0.02, 0.07, 0.22, 0.44, 0.68, 0.89, 1 }
local STEPS =
  { 0, 0, 1, 1, 2, 2, 2, 1, 1, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 7, 7, 6, 5, 4, 3, 2, 1, 1 }

local npc = {}

---Where a head sits on its neck. It is oversized, so that the face reads in the world.
---@param joints art.BipedJoints
---@return art.Transform
function npc.head_transform(joints)
  return { at = add(joints.neck, { 0.03, 0, 0.15 }), turn = { 0, -5, 0 }, scale = 1.2 }
end

---A rigged body whose only clip is to breathe and make one gesture.
---@param joints art.BipedJoints
---@param gesture art.Pose
---@param materials table<string, exile.Material>
---@return art.Builder
function npc.builder(joints, gesture, materials)
  local middle = add(npc.head_transform(joints).at, { 0.03, 0, 0 })
  local body = Builder.new({
    outline = true,
    scale = 0.92,
    headings = { 1 },
    icon = { at = middle, radius = 0.255, pitch = 6, turn = -18, pixels = 192 },
    materials = materials,
  })
  biped.rig(body, joints, biped.MARCH)
  local idle = motion.breathe(function(step)
    -- The first steps move so little that going to and fro among them is breathing.
    local pose = motion.between({}, gesture, SHARES[step + 1])
    local breath = math.min(step, 2) / 2
    pose.hips = { shift = { 0, 0.003 * step, 0.012 * (breath - 1) } }
    return pose
  end, STEPS)
  idle.seconds = 4
  body.model.clips = { idle = idle }
  return body
end

---A fist about an upright grip.
---@param body art.Builder
---@param at art.Vector
---@param scale number
function npc.fist(body, at, scale)
  body:within({ at = at, scale = scale }, function()
    body:ball("skin", { -0.01, 0.012, 0 }, { 0.045, 0.032, 0.045 })
    for finger = -1.5, 1.5 do
      body:limb("skin", { 0.03, 0.025, finger * 0.021 }, { 0.042, -0.02, finger * 0.021 }, 0.011)
    end
    body:limb("skin", { -0.02, -0.015, 0.025 }, { 0.02, -0.03, 0.04 }, 0.013)
  end)
end

---The leg of one side, in baggy trousers and a cuffed boot.
---@param body art.Builder
---@param joints art.BipedJoints
---@param side string
---@param cloth string
function npc.leg(body, joints, side, cloth)
  local cuff = vector.mix(joints.knee, joints.foot, 0.35)
  body:on("thigh_" .. side)
  body:limb(cloth, joints.hip, joints.knee, 0.125, 0.095)
  body:on("shin_" .. side)
  body:limb(cloth, joints.knee, cuff, 0.095, 0.075)
  body:limb("leather", cuff, joints.foot, 0.075, 0.058)
  body:ring("leather", cuff, 0.075, 0.024)
  body:on("foot_" .. side)
  body:limb(
    "leather",
    add(joints.foot, { -0.02, 0, -0.02 }),
    add(joints.foot, { 0.15, 0.05, -0.035 }),
    0.062,
    0.045
  )
end

---A sleeve that widens from the shoulder to the wrist.
---@param body art.Builder
---@param joints art.BipedJoints
---@param side string
---@param cloth string
function npc.sleeve(body, joints, side, cloth)
  local wrist = vector.mix(joints.elbow, joints.hand, 0.68)
  body:on("arm_" .. side)
  body:limb(cloth, joints.shoulder, joints.elbow, 0.066)
  body:on("forearm_" .. side)
  body:limb(cloth, joints.elbow, wrist, 0.064)
  body:limb(cloth, vector.mix(joints.elbow, wrist, 0.6), add(wrist, { -0.03, 0, -0.2 }), 0.062, 0.02)
  body:ring("gold", wrist, 0.062, 0.012, vector.aim(joints.elbow, joints.hand))
  body:limb("skin", wrist, joints.hand, 0.03)
end

---@class art.Skirt
---@field waist art.Vector Its middle.
---@field girth number The radius of the waist.
---@field flare number The radius of the hem.
---@field hem number Its height above the ground.

---Folds that fall from the waist, above a golden border.
---@param body art.Builder
---@param cloth string
---@param dice art.Dice
---@param skirt art.Skirt
function npc.skirt(body, cloth, dice, skirt)
  local half = (skirt.waist[3] - skirt.hem) / 2
  local core = { skirt.flare - 0.02, skirt.flare - 0.02, half }
  body:cylinder(cloth, { 0, 0, skirt.hem + half }, core).taper = skirt.girth / skirt.flare
  body:around(13, function()
    local hem = { skirt.flare - dice:between(0, 0.04), dice:between(-0.03, 0.03), skirt.hem + 0.03 }
    body:limb(cloth, { skirt.girth - 0.03, 0, skirt.waist[3] }, hem, 0.026, 0.045)
  end)
  body:box("gold", { 0, 0, skirt.hem + 0.09 }, { 0.5, 0.5, 0.014 }).role = "coat"
end

return npc
