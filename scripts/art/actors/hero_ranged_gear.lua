-- The bow and the staff that the hero is seen to carry. Both go with his `cast` clip, and with no shield.

local actor = require("art.kit.actor")
local biped = require("art.kit.biped")

local HAND = biped.HUMAN.hand

---@param id string
---@param bone string
---@param transform art.Transform
---@param build fun(body: art.Builder)
local function attachment(id, bone, transform, build)
  local body = actor.new({
    worn_by = "hero",
    scale = 0.88,
    -- A thin rod hardly shows its shadow or its detail, and both cost bytes in every frame.
    shadow = false,
    detail = 0.68,
    materials = {
      yew = { color = "#8c5c30", bump = 0, gloss = 0.3 },
      string = { color = "#f0e8d0", bump = 0, gloss = 0 },
      ebony = { color = "#54424c", bump = 0, gloss = 0.4 },
      orb = { color = "#70d8ff", bump = 0, glow = 0.9 },
    },
  })
  body:on(bone)
  body:within(transform, function()
    build(body)
  end)
  exile.define.model(id, body.model)
end

-- The cast thrusts out the right hand pitched by 42 degrees. This grip undoes most of that: undoing it all
-- would point the bow along the line of sight while he stands.
attachment("hero_bow", "hand_right", { at = HAND, turn = { 10, -28, 0 } }, function(body)
  -- Twisted, so that the string clears his arm and no heading sees the bow quite edge-on.
  body:within({ turn = { 0, 0, -24 } }, function()
    for way = -1, 1, 2 do
      local bend = { -0.19, 0, 0.54 * way }
      local nock = { -0.19, 0, 0.7 * way }
      body:curve("yew", { 0.02, 0, 0 }, { 0.04, 0, 0.32 * way }, bend, 0.036, 0.024)
      body:curve("yew", bend, { -0.26, 0, 0.62 * way }, nock, 0.024, 0.012)
    end
    body:limb("string", { -0.23, 0, -0.6 }, { -0.23, 0, 0.6 }, 0.012)
  end)
end)

-- The left hand stays upright in every clip, and leaves the right free to throw the spell.
local STAFF_GRIP = { at = { HAND[1], -HAND[2], HAND[3] }, turn = { 5, 6, 0 } }

attachment("hero_staff", "hand_left", STAFF_GRIP, function(body)
  body:limb("ebony", { 0, 0, -0.88 }, { 0, 0, 0.6 }, 0.022, 0.032)
  body:ball("gold", { 0, 0, 0.6 }, 0.05)
  body:around(3, function()
    body:curve("ebony", { 0, 0, 0.6 }, { 0.2, 0, 0.72 }, { 0.06, 0, 0.95 }, 0.026, 0.008)
  end)
  body:ball("orb", { 0, 0, 0.78 }, 0.072)
end)
