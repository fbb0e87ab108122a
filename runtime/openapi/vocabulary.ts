// What the words of a request mean: the action that it asks for, and the other terms for each.
import { PHRASES, SYNONYMS } from './synonyms.ts'
import { termsOf } from './words.ts'

/** What a request wants done, which an operation's method and path tell even where its words do not. */
const ACTIONS = {
  list: 'list show all every which browse enumerate see view display who many 列出 列表 所有 全部 哪些 查看 查询 看看 分页 清单',
  get: 'get fetch retrieve read show view see detail info information look lookup inspect check describe what download 获取 查看 查询 详情 读取 信息 看看 得到 详细',
  create:
    'create add new make open start register submit post send set generate insert write 创建 新建 新增 添加 增加 建立 提交 生成 发送 发布 注册',
  update:
    'update edit change modify rename set patch replace adjust alter move configure close reopen mark enable disable 更新 修改 编辑 更改 设置 变更 调整 改名 重命名 改成 关闭 启用 禁用',
  delete:
    'delete remove destroy drop erase discard rid clear purge revoke wipe 删除 移除 删掉 去掉 清除 清空 销毁 注销',
} as const

export type Action = keyof typeof ACTIONS

const WORTH = { translation: 0.9, looseTranslation: 0.7, synonym: 0.6, verb: 0.4 }

const isChinese = (word: string): boolean => /\p{Script=Han}/u.test(word)

/** The first term stands for a word: a longer Chinese word is known by its first two characters. */
function groupOf(words: string): string[] {
  return words.split(' ').flatMap((word) => termsOf(word).slice(0, 1))
}

const ACTION_GROUPS = Object.entries(ACTIONS).map(([action, words]) => [action as Action, groupOf(words)] as const)
const THING_GROUPS = SYNONYMS.split(/[;\n]/).map(groupOf)

/** The terms of a request, after those that its phrases stand for. */
export function termsOfRequest(request: string): string[] {
  const implied = PHRASES.filter(([phrase]) => phrase.test(request)).map(([, word]) => word)
  return [...new Set(termsOf([...implied, request].join(' ')))]
}

export function actionsOf(term: string): Action[] {
  return ACTION_GROUPS.filter(([, group]) => group.includes(term)).map(([action]) => action)
}

/** Other terms for this one, each with how much a match on it is worth. A translation is worth more than a near synonym. */
export function relativesOf(term: string): [term: string, worth: number][] {
  const worthOf = (other: string, position: number): number => {
    if (isChinese(other) === isChinese(term)) return WORTH.synonym
    return position === 0 || isChinese(other) ? WORTH.translation : WORTH.looseTranslation
  }
  const things = THING_GROUPS.filter((group) => group.includes(term)).flatMap((group) =>
    group.map((other, position): [string, number] => [other, worthOf(other, position)]),
  )
  const verbs = ACTION_GROUPS.filter(([, group]) => group.includes(term)).flatMap(([, group]) => commonestOf(group))
  return [...things, ...verbs.map((verb): [string, number] => [verb, WORTH.verb])]
}

function commonestOf(verbs: readonly string[]): string[] {
  return [...verbs.slice(0, 2), ...verbs.filter(isChinese).slice(0, 4)]
}
