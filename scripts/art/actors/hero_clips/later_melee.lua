-- The gestures of the melee skills that have no other's.

local biped = require("art.kit.biped")
local motion = require("art.kit.motion")

local with = motion.with

---@param depth number How far the hips sink.
---@return art.Pose
local function kneeling(depth)
  return {
    hips = { shift = { 0.02, 0, -depth } },
    chest = { turn = { 0, 22, 0 } },
    head = { turn = { 0, 6, 0 } },
    hand_right = { reach = { 0.62, -0.15, -0.2 }, turn = { 0, 172, 0 } },
    foot_left = { shift = { 0.36, -0.04, 0 } },
    foot_right = { shift = { -0.42, 0.04, 0.06 }, turn = { 0, 65, 0 } },
  }
end

---A level sweep of the weapon at arm's length, once round, which ends as it begins.
---@param figure art.Figure
---@return exile.Animation
local function whirl(figure)
  local out = {
    hips = { shift = { 0, 0, -0.08 } },
    chest = { turn = { 10, -4, -10 } },
    cape = { turn = { -18, 50, 0 } },
    hem = { turn = { -14, 30, 0 } },
    hand_right = { reach = { 0.25, 0.95, 0 }, turn = { -88, 10, -12 } },
    hand_left = { reach = { -0.1, -0.8, -0.15 }, turn = { 12, 0, -60 } },
  }
  local clip = biped.perform(figure, { { 0, out }, { 2, out }, { 4, out } })
  motion.layer(clip, function(time)
    return { root = { turn = { 0, 0, -360 * time } } }
  end)
  return clip
end

---@param figure art.Figure
---@return table<string, exile.Animation>
return function(figure)
  local high = {
    hips = { shift = { -0.1, 0, -0.03 } },
    chest = { turn = { 0, -26, 4 } },
    head = { turn = { 0, 20, -6 } },
    hand_right = { reach = { -0.3, 0.05, 0.85 }, turn = { 0, -105, 0 } },
    hand_left = { reach = { 0.3, -0.6, 0.1 }, turn = { 0, 0, -30 } },
  }
  local chopped = biped.lunging({
    hips = { shift = { 0.26, 0, -0.24 } },
    chest = { turn = { 0, 38, -6 } },
    head = { turn = { 0, -28, 6 } },
    hand_right = { reach = { 0.88, -0.2, -0.35 }, turn = { 0, 96, 0 } },
    hand_left = { reach = { -0.3, -0.5, -0.4 }, turn = { 0, 0, -50 } },
  })
  local risen = biped.lunging({
    hips = { shift = { 0.16, 0, -0.02 }, turn = { 0, 0, -14 } },
    chest = { turn = { -6, -14, -22 } },
    head = { turn = { 0, 8, 32 } },
    hand_right = { reach = { 0.62, -0.1, 0.72 }, turn = { 0, 20, 0 } },
  })
  local flung = biped.lunging({
    chest = { turn = { 0, 8, 26 } },
    head = { turn = { 0, -6, -18 } },
    hand_right = { reach = { 0.62, 0.74, 0.05 }, turn = { -85, 10, -30 } },
  })
  return {
    whirling_cleave = whirl(figure),
    headsman = biped.perform(figure, {
      { 0, figure:between({}, high, 0.4) },
      { 1.8, high },
      { 3.3, figure:between({}, high, 1.05) },
      { 4, chopped, impact = true },
      { 6, figure:between({}, chopped, 0.95) },
      { 8, figure:between({}, chopped, 0.12) },
    }),
    seismic_rift = biped.strike(
      figure,
      biped.coiled({
        hips = { shift = { -0.08, 0, -0.26 }, turn = { 0, 0, 20 } },
        chest = { turn = { 8, 26, 30 } },
        head = { turn = { 0, -20, -46 } },
        hand_right = { reach = { -0.45, 0.35, -0.75 }, turn = { 0, 205, 0 } },
      }),
      with(risen, { hand_right = { reach = { 0.9, 0, 0.1 }, turn = { 0, 75, 0 } } }),
      risen
    ),
    molten_ground = biped.strike(
      figure,
      { chest = { turn = { 0, -12, 0 } }, hand_right = { reach = { 0.5, -0.1, 0.75 }, turn = { 0, 165, 0 } } },
      kneeling(0.36),
      kneeling(0.42)
    ),
    spirit_blades = biped.release(
      figure,
      biped.coiled({
        chest = { turn = { 0, 6, -44 } },
        head = { turn = { 0, 0, 30 } },
        hand_right = { reach = { 0.3, -0.6, 0.05 }, turn = { -85, 10, -150 } },
      }),
      flung
    ),
    war_cry = biped.release(figure, {
      hips = { shift = { -0.06, 0, -0.1 } },
      chest = { turn = { 0, -18, 0 } },
      hand_right = { reach = { 0.3, 0, -0.1 }, turn = { 0, 20, 0 } },
    }, {
      hips = { shift = { 0.06, 0, -0.24 } },
      chest = { turn = { 0, 24, 0 } },
      head = { turn = { 0, -38, 0 } },
      cape = { turn = { 0, 30, 0 } },
      hand_right = { reach = { -0.25, 0.8, -0.4 }, turn = { -60, 120, 0 } },
      hand_left = { reach = { -0.2, -0.8, -0.3 }, turn = { 10, 0, -70 } },
      foot_left = { shift = { 0.1, -0.16, 0 } },
      foot_right = { shift = { -0.05, 0.16, 0 } },
    }),
    ancestral_warrior = biped.release(
      figure,
      { head = { turn = { 0, 22, 0 } }, hand_right = { reach = { 0.42, -0.3, -0.1 }, turn = { 0, 0, 0 } } },
      {
        chest = { turn = { -6, -8, -8 } },
        head = { turn = { 0, -26, 0 } },
        hand_right = { reach = { 0.15, 0.1, 0.97 }, turn = { 0, 0, 0 } },
      }
    ),
  }
end
