-- Assembles a model a shape at a time. Each shape's method returns its part, for further settings.

local materials = require("art.kit.materials")
local vector = require("art.kit.vector")

local ZERO = { 0, 0, 0 }

---@class art.Space
---@field at art.Vector
---@field axes art.Axes
---@field scale number

---@class art.Transform
---@field at? art.Vector
---@field turn? art.Vector
---@field scale? number

---@alias art.Size number|art.Vector Half extents; one number stands for all three.

---@class art.Builder
---@field model exile.ModelFields What has been built so far.
---@field library table<string, exile.Material> Where materials that the model lacks are found.
---@field private space art.Space
---@field private current_bone? string
local Builder = {}
Builder.__index = Builder

---@param settings? table Fields of the model. Its `materials` add to the shared ones, or replace them.
---@return art.Builder
function Builder.new(settings)
  local model = { parts = {}, bones = {}, materials = {} }
  for field, value in pairs(settings or {}) do
    model[field] = value
  end
  local space = { at = ZERO, axes = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }, scale = 1 }
  return setmetatable({ model = model, library = materials, space = space }, Builder)
end

---@private
---@param point art.Vector
---@return art.Vector
function Builder:place(point)
  return vector.add(self.space.at, vector.times(vector.along(self.space.axes, point), self.space.scale))
end

---Calls `build` with the origin moved, turned and scaled.
---@param transform art.Transform
---@param build fun()
function Builder:within(transform, build)
  local outer = self.space
  self.space = {
    at = self:place(transform.at or ZERO),
    axes = vector.turned(outer.axes, transform.turn or ZERO),
    scale = outer.scale * (transform.scale or 1),
  }
  build()
  self.space = outer
end

---Calls `build` for the right side, then again in a mirror for the left.
---@param build fun(side: "right"|"left")
function Builder:both_sides(build)
  local outer = self.space
  local axes = self.space.axes
  build("right")
  self.space = { at = outer.at, axes = { axes[1], vector.times(axes[2], -1), axes[3] }, scale = outer.scale }
  build("left")
  self.space = outer
end

---Calls `build` several times, turned evenly about z.
---@param count integer
---@param build fun(index: integer)
function Builder:around(count, build)
  for index = 1, count do
    self:within({ turn = { 0, 0, 360 * index / count } }, function()
      build(index)
    end)
  end
end

---Adds a bone, which carries the shapes that follow.
---@param name string
---@param parent string?
---@param at art.Vector
---@param follows? string
function Builder:bone(name, parent, at, follows)
  table.insert(self.model.bones, { name = name, parent = parent, at = self:place(at), follows = follows })
  self.current_bone = name
end

---Chooses the bone that carries the shapes that follow.
---@param bone string?
function Builder:on(bone)
  self.current_bone = bone
end

---@private
---@param shape string
---@param material string
---@param at art.Vector
---@return exile.Part
function Builder:add(shape, material, at)
  local part = { shape = shape, material = material, bone = self.current_bone, at = self:place(at) }
  self.model.materials[material] = self.model.materials[material] or self.library[material]
  table.insert(self.model.parts, part)
  return part
end

---@private
---@param shape string
---@param material string
---@param at art.Vector
---@param size art.Size
---@param turn? art.Vector
---@return exile.Part
function Builder:sized(shape, material, at, size, turn)
  local part = self:add(shape, material, at)
  part.size = vector.times(type(size) == "table" and size or { size, size, size }, self.space.scale)
  part.turn = vector.turn_of(vector.turned(self.space.axes, turn or ZERO))
  return part
end

---@param material string
---@param at art.Vector
---@param size art.Size
---@param turn? art.Vector
---@return exile.Part
function Builder:ball(material, at, size, turn)
  return self:sized("ball", material, at, size, turn)
end

---@param material string
---@param at art.Vector
---@param size art.Size
---@param turn? art.Vector
---@param bevel? number
---@return exile.Part
function Builder:box(material, at, size, turn, bevel)
  local part = self:sized("box", material, at, size, turn)
  part.radius = bevel and bevel * self.space.scale
  return part
end

---@param material string
---@param at art.Vector
---@param size art.Size
---@param turn? art.Vector
---@return exile.Part
function Builder:cylinder(material, at, size, turn)
  return self:sized("cylinder", material, at, size, turn)
end

---@param material string
---@param at art.Vector
---@param size art.Size
---@param turn? art.Vector
---@return exile.Part
function Builder:slab(material, at, size, turn)
  return self:sized("slab", material, at, size, turn)
end

---@param material string
---@param at art.Vector
---@param size art.Size
---@param turn? art.Vector
---@return exile.Part
function Builder:blade(material, at, size, turn)
  return self:sized("blade", material, at, size, turn)
end

---@param material string
---@param at art.Vector
---@param size art.Size
---@param tube number
---@param turn? art.Vector
---@return exile.Part
function Builder:ring(material, at, size, tube, turn)
  local part = self:sized("ring", material, at, size, turn)
  part.radius = tube * self.space.scale
  return part
end

---@param material string
---@param from art.Vector
---@param to art.Vector
---@param radius number
---@param tip? number
---@return exile.Part
function Builder:limb(material, from, to, radius, tip)
  local part = self:add("limb", material, from)
  part.to = self:place(to)
  part.radius = radius * self.space.scale
  part.tip = tip and tip * self.space.scale
  return part
end

---@param material string
---@param from art.Vector
---@param via art.Vector
---@param to art.Vector
---@param radius number
---@param tip? number
---@return exile.Part
function Builder:curve(material, from, via, to, radius, tip)
  local part = self:limb(material, from, to, radius, tip)
  part.via = self:place(via)
  return part
end

---@param material string
---@param first art.Vector
---@param second art.Vector
---@param third art.Vector
---@return exile.Part
function Builder:sheet(material, first, second, third)
  local part = self:add("sheet", material, first)
  part.to = self:place(second)
  part.via = self:place(third)
  return part
end

return Builder
