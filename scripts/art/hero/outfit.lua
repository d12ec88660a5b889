-- What the hero's body and everything worn on it share: materials, places on the body, and how a piece is defined.

local actor = require("art.kit.actor")
local biped = require("art.kit.biped")
local vector = require("art.kit.vector")

local outfit = {
  JOINTS = biped.HUMAN,
  ---The space of the head, whose face is at x = 0.1 and whose crown is at z = 0.125.
  ---@type art.Transform
  HEAD = { at = { 0.05, 0, 1.715 }, scale = 1.15 },
  ---The number of bones along the bottom of a cloak, `tail_1` being on the left.
  TAILS = 3,
  ---The attachments that have been defined, for those that copy them.
  ---@type table<string, exile.ModelFields>
  built = {},
}

---@param color string
---@param stain string
---@return exile.Material
local function fabric(color, stain)
  return { color = color, stain = stain, grain = { 5, 5, 2 }, bump = 0.05, gloss = 0, vary = 0.15 }
end

---@type table<string, exile.Material>
local MATERIALS = {
  skin = { color = "#a87a5c", stain = "#845a42", stained = 0.3, bump = 0.03, gloss = 0.3, blend = 0.03 },
  -- Unlike `skin` it does not blend, which would melt the features.
  face = { color = "#b08262", bump = 0, gloss = 0.2 },
  hair = { color = "#38261e", stain = "#1e1512", grain = { 8, 30, 8 }, bump = 0.3, gloss = 0.2 },
  red_hair = { color = "#7a3418", stain = "#481e0e", grain = { 20, 30, 6 }, bump = 0.3, gloss = 0.2 },
  white_hair = { color = "#d0ccd4", stain = "#8c8898", grain = { 20, 30, 4 }, bump = 0.3, gloss = 0.2 },
  flaxen_hair = { color = "#c09c50", stain = "#80602c", grain = { 20, 30, 6 }, bump = 0.3, gloss = 0.2 },
  black_hair = { color = "#26222e", stain = "#141218", grain = { 20, 30, 4 }, bump = 0.3, gloss = 0.4 },
  lips = { color = "#5c2a26", bump = 0, gloss = 0.2 },
  fur = { color = "#483c38", stain = "#2c2628", grain = { 18, 18, 6 }, bump = 0.35, gloss = 0.1, vary = 0.2 },

  crimson = fabric("#981c1c", "#5c1216"),
  forest = fabric("#467040", "#284428"),
  violet = fabric("#4a2c6c", "#2a1a42"),
  azure = fabric("#28446a", "#182840"),
  linen = fabric("#b8a888", "#80705a"),
  sacking = fabric("#7c6848", "#4c3e2c"),
  breeches = fabric("#3e3c46", "#2a2830"),
  soot = fabric("#3a3436", "#242024"),
  tan = { color = "#7c5434", stain = "#4c3220", bump = 0.1, gloss = 0.3, vary = 0.2 },

  -- The hero stands in the full light of his own torch, which turns paler steel white.
  steel = { color = "#7c8698", stain = "#4c505c", stained = 0.3, bump = 0.02, gloss = 1, metal = 1 },
  black_steel = { color = "#3c4054", stain = "#242634", bump = 0.02, gloss = 1, metal = 0.8 },
  mail = { color = "#40434e", grain = { 40, 40, 40 }, bump = 0.4, gloss = 0.5, metal = 0.6 },
  -- Only slightly metallic, so that a blade stays bright when it faces the ground.
  edge = { color = "#b8c2d2", bump = 0, gloss = 1, metal = 0.2 },

  yew = { color = "#8c5c30", bump = 0, gloss = 0.3 },
  ebony = { color = "#54424c", bump = 0, gloss = 0.4 },
  string = { color = "#f0e8d0", bump = 0, gloss = 0 },
  orb = { color = "#70d8ff", bump = 0, glow = 0.9 },
}

---Starts a model in the hero's scale and materials.
---@param wearer? string
---@return art.Builder
function outfit.new(wearer)
  local body = actor.new({ worn_by = wearer, scale = 0.88 })
  body.library = setmetatable(MATERIALS, { __index = body.library })
  return body
end

---Defines an attachment of the hero.
---@param id string
---@param build fun(body: art.Builder)
function outfit.define(id, build)
  local body = outfit.new("hero")
  build(body)
  outfit.built[id] = body.model
  exile.define.model(id, body.model)
end

---Says which materials a piece's `cloth` and `hair` are, until the player's colours replace them.
---@param body art.Builder
---@param own { cloth: string?, hair: string? }
function outfit.own_colors(body, own)
  local materials = { cloth = MATERIALS[own.cloth], hair = MATERIALS[own.hair] }
  body.library = setmetatable(materials, { __index = body.library })
end

---Defines an attachment that is all on one bone, and built in a space of its own.
---@param id string
---@param bone string
---@param space art.Transform
---@param build fun(body: art.Builder)
function outfit.define_on(id, bone, space, build)
  outfit.define(id, function(body)
    body:on(bone)
    body:within(space, function()
      build(body)
    end)
  end)
end

---Defines an attachment whose left side mirrors its right.
---@param id string
---@param build fun(body: art.Builder, side: string)
function outfit.define_pair(id, build)
  outfit.define(id, function(body)
    body:both_sides(function(side)
      build(body, side)
    end)
  end)
end

---A cone with flat ends, such as a cuff or a skirt.
---@param body art.Builder
---@param material string
---@param from art.Vector
---@param to art.Vector
---@param radius number
---@param tip number The radius at `to`.
function outfit.tube(body, material, from, to, radius, tip)
  local size = { radius, radius, vector.distance(from, to) / 2 }
  body:cylinder(material, vector.mix(from, to, 0.5), size, vector.aim(from, to)).taper = tip / radius
end

---A point on the right forearm, from 0 at the elbow to 1 at the hand.
---@param share number
---@return art.Vector
function outfit.forearm(share)
  return vector.mix(biped.HUMAN.elbow, biped.HUMAN.hand, share)
end

---A point on the right shin, from 0 at the knee to 1 at the ankle.
---@param share number
---@return art.Vector
function outfit.shin(share)
  return vector.mix(biped.HUMAN.knee, biped.HUMAN.foot, share)
end

return outfit
