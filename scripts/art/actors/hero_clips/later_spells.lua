-- The gestures of the spells that have no other's, and of the bow's skills that are no shots.

local biped = require("art.kit.biped")

---The right hand's place and pitch, the left's place, and how the body leans, twists and sinks.
---@param right art.Vector
---@param pitch number
---@param left art.Vector
---@param body { lean: number?, twist: number?, sink: number?, look: number? }
---@return art.Pose
local function stance(right, pitch, left, body)
  local lean, twist = body.lean or 0, body.twist or 0
  return {
    hips = { shift = { lean / 200, 0, -(body.sink or 0.04) } },
    chest = { turn = { 0, lean, twist } },
    head = { turn = { 0, body.look or -lean * 0.7, -twist * 0.9 } },
    hand_right = { reach = right, turn = { 0, pitch, 0 } },
    hand_left = { reach = left, turn = { 0, 4, -15 } },
  }
end

local LOW = { 0.3, -0.45, -0.5 }

-- Each is the pose that gathers, and the one that lets go.
local RELEASES = {
  chain_lightning = {
    stance({ 0.1, 0.2, 0.25 }, -20, LOW, { twist = 28 }),
    stance({ 0.98, 0.05, 0.1 }, 85, { -0.3, -0.5, -0.45 }, { twist = -38, lean = 4 }),
  },
  frost_nova = {
    stance({ 0.3, -0.1, -0.1 }, 40, { 0.5, -0.1, 0.5 }, { lean = -8, sink = 0 }),
    stance({ -0.15, 0.9, -0.3 }, 90, { 0.55, -0.1, -0.4 }, { lean = 18, sink = 0.3 }),
  },
  meteor = {
    stance({ 0.2, 0.15, 0.95 }, -10, LOW, { lean = -18, look = -24, sink = 0 }),
    stance({ 0.7, 0, -0.62 }, 125, { -0.1, -0.6, -0.35 }, { lean = 30, twist = -16, sink = 0.2 }),
  },
  frost_lance = {
    stance({ -0.65, 0.35, 0.1 }, 80, { 0.8, -0.1, 0 }, { twist = 46, lean = -8 }),
    biped.lunging(stance({ 0.97, 0, 0 }, 90, { -0.3, -0.5, -0.4 }, { twist = -26, lean = 20, sink = 0.2 })),
  },
  sparks = {
    stance({ 0.3, -0.55, -0.4 }, 90, LOW, { twist = -34, lean = 16, sink = 0.16 }),
    stance({ 0.6, 0.7, -0.35 }, 100, LOW, { twist = 26, lean = 18, sink = 0.18 }),
  },
  thunderbolt = {
    stance({ 0.2, 0.3, -0.5 }, 100, { 0.4, -0.2, -0.5 }, { lean = 14, sink = 0.18 }),
    stance({ -0.1, 0.6, -0.6 }, 120, { 0.2, -0.15, 0.95 }, { lean = -10, twist = 16, look = -22, sink = 0 }),
  },
  glacier = {
    stance({ 0.55, 0.2, -0.8 }, 130, LOW, { lean = 38, sink = 0.36 }),
    stance({ 0.6, 0.2, 0.7 }, 10, { 0.4, -0.5, 0.2 }, { lean = -16, sink = 0.02 }),
  },
  meteor_shower = {
    stance({ 0.35, -0.35, 0.1 }, 10, { 0.4, 0.2, -0.1 }, { lean = 10, look = 20 }),
    stance({ 0, 0.92, 0.3 }, 20, { 0, -0.92, 0.25 }, { lean = -22, look = -28, sink = -0.02 }),
  },
  grave_hex = {
    stance({ 0.95, 0.1, -0.15 }, 100, LOW, { lean = 22, twist = -20, sink = 0.12 }),
    stance({ 0.25, -0.2, 0.1 }, 0, LOW, { lean = -12, twist = 18, look = 14 }),
  },
  focus = {
    stance({ 0.25, 0.3, -0.75 }, 60, { 0.35, 0.25, 0.3 }, { look = 20, sink = 0.1 }),
    stance({ 0.25, 0.3, -0.75 }, 60, { 0.9, -0.1, 0.2 }, { twist = 20, sink = 0.16 }),
  },
  hunting_hound = {
    stance({ 0.2, 0.4, -0.75 }, 70, { 0.35, 0.3, 0.3 }, { lean = -10, look = -10 }),
    stance({ 0.2, 0.4, -0.75 }, 70, { 0.2, -0.5, 0.8 }, { lean = -6, twist = -18 }),
  },
  razor_trap = {
    stance({ 0.3, 0.4, -0.6 }, 60, { -0.6, -0.3, -0.65 }, { lean = 22, twist = -28, sink = 0.22 }),
    biped.lunging(
      stance({ -0.1, 0.5, -0.6 }, 70, { 0.9, -0.1, -0.25 }, { lean = 24, twist = 26, sink = 0.26 })
    ),
  },
}

---@param figure art.Figure
---@return table<string, exile.Animation>
return function(figure)
  local gestures = {}
  for name, poses in pairs(RELEASES) do
    gestures[name] = biped.release(figure, poses[1], poses[2])
  end
  -- A channel's clip repeats, so this one ends as it begins.
  local braced = biped.lunging(stance({ 0.88, -0.1, 0 }, 60, { 0.7, 0, -0.2 }, { lean = 14, sink = 0.18 }))
  local shaken =
    biped.lunging(stance({ 0.96, -0.1, 0.04 }, 66, { 0.74, 0, -0.2 }, { lean = 10, sink = 0.16 }))
  gestures.flame_torrent = biped.perform(figure, { { 0, braced }, { 1, shaken }, { 2, braced } })
  return gestures
end
