-- The hero's spells and cries. The left hand stays nearly upright in each, since it holds a shield or a staff.

local biped = require("art.kit.biped")

local spells = {}

---An overarm throw with the right hand, aimed along the left.
---@param figure art.Figure
---@return exile.Animation
function spells.throw(figure)
  local cocked = biped.coiled({
    chest = { turn = { -8, -12, 40 } },
    head = { turn = { 0, 8, -52 } },
    hand_right = { reach = { -0.45, 0.4, 0.4 }, turn = { -10, -20, 20 } },
    hand_left = { reach = { 0.8, -0.15, -0.1 }, turn = { 0, 6, 10 } },
  })
  local released = biped.lunging({
    chest = { turn = { 4, 12, -16 } },
    head = { turn = { 0, -10, 24 } },
    hand_right = { reach = { 0.92, 0.08, 0.28 }, turn = { 0, 62, 0 } },
    hand_left = { reach = { 0.05, -0.55, -0.45 }, turn = { 4, 0, -35 } },
  })
  local through = biped.lunging({
    chest = { turn = { 0, 24, -32 } },
    head = { turn = { 0, -20, 38 } },
    cape = { turn = { 10, 8, 0 } },
    hand_right = { reach = { 0.72, -0.35, -0.45 }, turn = { 0, 112, -24 } },
    hand_left = { reach = { -0.2, -0.5, -0.45 }, turn = { 6, 4, -50 } },
  })
  return biped.perform(figure, {
    { 0, figure:between({}, cocked, 0.4) },
    { 1.6, cocked },
    { 3, released, impact = true },
    { 4, through },
    { 4.6, figure:between({}, through, 0.92) },
    { 6, figure:between({}, through, 0.15) },
  })
end

---He curls over his hands, then throws both arms up and calls to the sky.
---@param figure art.Figure
---@return exile.Animation
function spells.summon(figure)
  local curled = {
    hips = { shift = { -0.07, 0, -0.22 } },
    chest = { turn = { 0, 28, 0 } },
    head = { turn = { 0, 16, 0 } },
    hand_right = { reach = { 0.5, 0.05, -0.5 }, turn = { 0, 85, 20 } },
    hand_left = { reach = { 0.5, 0, -0.3 }, turn = { 0, 10, 15 } },
  }
  local calling = {
    hips = { shift = { 0.05, 0, -0.02 } },
    chest = { turn = { 0, -16, 0 } },
    head = { turn = { 0, -24, 0 } },
    cape = { turn = { 0, 34, 0 } },
    hem = { turn = { 0, 18, 0 } },
    hand_right = { reach = { 0.2, 0.52, 0.74 }, turn = { -16, 8, 10 } },
    hand_left = { reach = { 0.25, -0.6, 0.62 }, turn = { 8, -8, -25 } },
  }
  return biped.perform(figure, {
    { 0, figure:between({}, curled, 0.45) },
    { 1.4, curled },
    { 3, calling, impact = true },
    { 3.6, figure:between(curled, calling, 1.06) },
    { 4.4, figure:between({}, calling, 0.94) },
    { 6, figure:between({}, calling, 0.15) },
  })
end

return spells
