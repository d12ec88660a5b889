-- The cloak, the hood and the bodice, which several outfits cut from their own cloth.

local outfit = require("art.hero.outfit")
local vector = require("art.kit.vector")

local garments = {}

---A cloak of one fold for each tail bone, in three lengths so that it can billow.
---@param body art.Builder
---@param material string
---@param spread number Its width, 1 being that of broad shoulders.
---@param point number The width of each fold's end, as a share of the rest of it.
function garments.cloak(body, material, spread, point)
  for tail = 1, outfit.TAILS do
    local fold = tail - 2
    local forward = math.abs(fold) * 0.045
    local top = { -0.19 + forward, fold * 0.12 * spread, 1.52 }
    local middle = { -0.33 + forward, fold * 0.18 * spread, 1.02 }
    local low = { -0.37 + forward, fold * 0.21 * spread, 0.77 }
    local hem = { -0.4 + forward, fold * 0.25 * spread, 0.34 + forward * 2 }
    ---@param from art.Vector
    ---@param to art.Vector
    ---@param width number At `to`.
    ---@param top_width number
    local function length(from, to, width, top_width)
      local size = { 0.04 * width / top_width, width * spread, vector.distance(from, to) * 0.54 }
      body:within({ at = vector.mix(from, to, 0.5), turn = { fold * 6, 0, 0 } }, function()
        local lean = math.deg(math.atan((from[1] - to[1]) / (from[3] - to[3])))
        body:within({ turn = { 0, lean, 0 } }, function()
          body:cylinder(material, { 0, 0, 0 }, size, { 0, 0, -fold * 22 }).taper = top_width / width
        end)
      end)
    end
    body:on("cape")
    length(top, middle, 0.135, 0.1)
    body:on("hem")
    length(middle, low, 0.145, 0.13)
    body:on("tail_" .. tail)
    length(low, hem, 0.14 * point, 0.14)
  end
end

---A hood that leaves the face open, in the space of the head.
---@param body art.Builder
---@param material string
---@param trim string
function garments.hood(body, material, trim)
  body:ball(material, { -0.03, 0, 0.025 }, { 0.128, 0.122, 0.14 })
  body:ball("hollow", { 0.11, 0, -0.02 }, { 0.085, 0.085, 0.115 }).role = "carve"
  body:both_sides(function()
    body:curve(trim, { 0.105, 0, 0.112 }, { 0.055, 0.16, 0.03 }, { 0.04, 0.065, -0.125 }, 0.02, 0.024)
  end)
  body:limb(material, { -0.01, 0, 0.105 }, { 0.105, 0, 0.112 }, 0.06, 0.018)
end

---Covers a woman's chest and waist. It leaves the builder on the chest.
---@param body art.Builder
---@param waist string
---@param chest string
function garments.bodice(body, waist, chest)
  body:on("chest")
  body:limb(waist, { 0, 0, 1.07 }, { 0.01, 0, 1.26 }, 0.113, 0.124)
  body:ball(chest, { 0.008, 0, 1.345 }, { 0.135, 0.185, 0.178 })
  body:both_sides(function()
    body:ball(chest, { 0.1, 0.068, 1.355 }, { 0.08, 0.08, 0.075 })
  end)
end

return garments
