-- A chain of bones that bends as a neck, a stem or a tendril does, and is posed by where each link points.

local vector = require("art.kit.vector")

---@class art.StalkShape
---@field name string Its bones are this name and a number, as in `neck_1`.
---@field parent string
---@field from art.Vector
---@field length number The length of each link.
---@field pitches number[] Degrees that each link leans forward from upright.

---@class art.Stalk
---@field tip art.Vector
---@field last string The bone of the last link.
---@field private shape art.StalkShape
local Stalk = {}
Stalk.__index = Stalk

---@param body art.Builder
---@param shape art.StalkShape
---@param build fun(link: integer) Adds the shapes of one link, upright from the origin.
---@return art.Stalk
function Stalk.new(body, shape, build)
  local at, bone = shape.from, shape.parent
  for link, pitch in ipairs(shape.pitches) do
    local name = shape.name .. "_" .. link
    body:bone(name, bone, at)
    body:within({ at = at, turn = { 0, pitch, 0 } }, function()
      build(link)
    end)
    local lean = math.rad(pitch)
    at = vector.add(at, vector.times({ math.sin(lean), 0, math.cos(lean) }, shape.length))
    bone = name
  end
  return setmetatable({ shape = shape, tip = at, last = bone }, Stalk)
end

---@param pitches number[] As in its shape.
---@param roll? number Degrees that each link bends to the left.
---@return art.Pose pose
---@return number tipped Degrees that this pitches whatever the last link carries.
function Stalk:bent(pitches, roll)
  local pose, tipped = {}, 0
  for link, rest in ipairs(self.shape.pitches) do
    local change = pitches[link] - rest
    pose[self.shape.name .. "_" .. link] = { turn = { roll or 0, change - tipped, 0 } }
    tipped = change
  end
  return pose, tipped
end

---The pitches of a wave that runs from the foot to the tip, once in a loop.
---@param time number
---@param degrees number
---@param about? number[] The pitches that it waves about; those at rest unless given.
---@return number[]
function Stalk:rippled(time, degrees, about)
  local pitches = {}
  for link, pitch in ipairs(about or self.shape.pitches) do
    pitches[link] = pitch + degrees * math.sin(2 * math.pi * (time - 0.16 * link))
  end
  return pitches
end

return Stalk
