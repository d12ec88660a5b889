-- Defines the skills of one style, which unlock at the same levels in every style.

local LEVELS = { 1, 1, 3, 6, 8, 10, 14, 17, 20, 23, 29, 32 }

---Returns a function that defines the style's next skill. Its icon, gesture and visual have its id, unless it names
---others. The gesture "attack" is the hero's plain one.
---@param style string
---@param tag string The tag that all of them have.
---@return fun(id: string, slot: integer, fields: exile.SkillFields)
return function(style, tag)
  local count = 0
  return function(id, slot, fields)
    count = count + 1
    fields.style, fields.slot, fields.level = style, slot, LEVELS[count]
    fields.tags = { tag, unpack(fields.tags or {}) }
    fields.icon = fields.icon or ("icon_" .. id)
    fields.gesture = fields.gesture ~= "attack" and (fields.gesture or id) or nil
    fields.visual = fields.visual or id
    exile.define.skill(id, fields)
  end
end
