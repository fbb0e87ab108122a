const en = {
  save: 'Save',
  saved: 'Saved. The changes are in use.',
  reset: 'Reset',
  remove: 'Remove',
  loading: 'Loading…',
  isSet: 'Set. Type here to replace it.',
  notSet: 'Not set',
  byDefault: 'Default',
  onePerLine: 'One on each line',
  notJson: 'This is not valid JSON.',
  refused: 'This value cannot be used:',
  notSaved: 'Nothing was saved. Fix the marked fields.',
  failed: 'The request failed:',
  problem: 'Note:',
}

const zh: typeof en = {
  save: '保存',
  saved: '已保存，更改已生效。',
  reset: '重置',
  remove: '移除',
  loading: '加载中…',
  isSet: '已设置，输入新值即可替换。',
  notSet: '未设置',
  byDefault: '默认',
  onePerLine: '每行一项',
  notJson: '这不是有效的 JSON。',
  refused: '无法使用此值：',
  notSaved: '未保存任何内容，请修正标出的字段。',
  failed: '请求失败：',
  problem: '注意：',
}

export type Words = typeof en
export type Language = 'en' | 'zh'

export const WORDS: Record<Language, Words> = { en, zh }
