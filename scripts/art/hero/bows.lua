-- The bows as they are held. They go with the hero's `shoot` clip.

local outfit = require("art.hero.outfit")

-- The cast thrusts out the right hand pitched by 42 degrees. This grip undoes most of that: undoing it all
-- would point the bow along the line of sight while he stands.
local GRIP = { at = outfit.JOINTS.hand, turn = { 10, -28, 0 } }

---@class art.Bow
---@field wood string
---@field tips string
---@field string? string
---@field reach number From the grip to where each limb bends into its tip.
---@field curl number How far the tips sweep forward.
---@field thorns? string

---@param id string
---@param bow art.Bow
local function define(id, bow)
  outfit.define_on(id, "hand_right", GRIP, function(body)
    local reach = bow.reach
    -- Twisted, so that the string clears his arm and no heading sees the bow quite edge-on.
    body:within({ turn = { 0, 0, -24 } }, function()
      for way = -1, 1, 2 do
        local bend = { -0.19, 0, reach * way }
        local nock = { -0.19 + bow.curl, 0, (reach + 0.16) * way }
        body:curve(
          bow.wood,
          { 0.02, 0, 0 },
          { 0.04 + bow.curl / 2, 0, reach * 0.6 * way },
          bend,
          0.038,
          0.026
        )
        body:curve(bow.tips, bend, { -0.26, 0, (reach + 0.08) * way }, nock, 0.028, 0.012)
        for thorn = 1, bow.thorns and 2 or 0 do
          local x, z = 0.1 - thorn * 0.06, reach * thorn * 0.3
          body:limb(bow.thorns, { x, 0, z * way }, { x + 0.16, 0, (z + 0.11) * way }, 0.032, 0.004)
        end
      end
      -- The middle of the string is on two bones, which `shoot` bends.
      for half, way in ipairs({ 1, -1 }) do
        local pivot = { -0.23, 0, 0.54 * way }
        body:on("hand_right")
        body:limb(bow.string or "string", pivot, { -0.23, 0, (reach + 0.07) * way }, 0.011)
        body:on("string_" .. half)
        body:limb(bow.string or "string", pivot, { -0.23, 0, 0 }, 0.011)
      end
    end)
  end)
end

define("hero_bow", { wood = "yew", tips = "yew", reach = 0.5, curl = 0 })
define("hero_hunting_bow", { wood = "leather", tips = "bone", reach = 0.54, curl = 0.07, thorns = "bone" })
define("hero_longbow", { wood = "tan", tips = "steel", reach = 0.78, curl = -0.06 })
define("hero_recurve_bow", { wood = "crimson", tips = "gold", reach = 0.48, curl = 0.2 })
define("hero_thorn_bow", { wood = "ebony", tips = "forest", reach = 0.64, curl = 0.1, thorns = "green_glow" })
define(
  "hero_widows_hair",
  { wood = "black_steel", tips = "bone", string = "purple_glow", reach = 0.68, curl = 0.18, thorns = "edge" }
)
