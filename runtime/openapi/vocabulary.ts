// Words that people use for one thing, in English and Chinese. None belongs to one API.
import { termsOf } from './words.ts'

/** What a request wants done, which an operation's method and path tell even where its words do not. */
export const ACTIONS = {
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

const THINGS = `
  search find query lookup 搜索 查找 检索 搜寻; cancel abort stop terminate halt 取消 停止 终止 中止; start run launch trigger execute begin 启动 运行 执行 触发 开始
  restart reboot 重启; retry rerun redo again 重试 重新; pause suspend freeze 暂停; resume unpause continue 继续; restore recover rollback revert undo 恢复 回滚 还原
  enable activate 启用 开启 激活; disable deactivate 禁用 停用; close 关闭; lock 锁定; unlock 解锁; block ban 屏蔽 封禁; archive 归档; merge 合并; copy duplicate clone 复制
  upload attach 上传; download export 下载 导出; import 导入; send post 发送; invite invitation 邀请; join 加入; leave quit exit 离开; assign 分配 指派; bind link connect 绑定 关联
  verify validate check confirm 验证 校验 检查 确认; approve accept 批准 同意 审批; reject decline deny 拒绝; subscribe subscription watch follow 订阅 关注; compare diff difference 比较 对比
  login signin authenticate auth 登录 登陆 认证; logout signout 退出 登出; register signup 注册; refresh renew 刷新; reset 重置; sync synchronize 同步; translate translation 翻译
  user member people person someone account 用户 成员 账号 账户 人员; me my mine myself current authenticated own self 当前 我的 自己; profile 资料 个人; admin administrator 管理员
  organization organisation org company 组织 公司; team group 团队 群组 分组; department dept 部门; role 角色; permission access privilege 权限; customer client 客户 顾客
  repository repo 仓库 代码库; project 项目; branch 分支; commit 提交; tag label 标签; release 发行 发布; version revision 版本; issue bug ticket 问题 议题 工单; pull pr 拉取; review 评审 审查
  comment reply 评论 回复 留言; message chat sms text 消息 短信 聊天; conversation channel 对话 会话 频道; call phone 电话 通话; email mail 邮件 邮箱; notification notice 通知; alert alarm 告警 警报
  file document attachment 文件 文档 附件; folder directory 目录 文件夹; image picture photo 图片 图像 照片 镜像; avatar 头像; video 视频; audio speech voice 音频 语音; recording 录音; page 页面; content 内容
  config configuration setting preference option 配置 设置 参数; status state health 状态 健康; statistic stats metric usage 统计 指标 用量; count number total 数量 总数; log history audit 日志 历史 记录
  password 密码; token credential 令牌 凭证; key secret 密钥; captcha 验证码; session 会话; webhook hook callback 钩子 回调; event activity 事件 活动; job task 任务 作业; workflow pipeline 工作流 流水线
  order purchase buy 订单 购买 下单; product item goods 产品 商品; price cost 价格; payment pay charge 支付 付款; refund 退款; invoice bill 发票 账单; balance 余额; coupon discount 优惠 折扣; inventory stock 库存; store shop 商店
  deploy deployment 部署; build 构建; site website 站点 网站; domain 域名; server 服务器; service 服务; container 容器; network 网络; volume 存储卷; node 节点; cluster 集群; database db 数据库; collection 集合
  snapshot backup 快照 备份; index 索引; variable env 变量; environment 环境; template 模板; category type 分类 类别 类型; menu 菜单; dictionary dict 字典; application app 应用; model 模型; vector embedding 向量
  address location 地址; name 名称 名字; star favorite favourite 收藏 星标; latest newest recent last 最新 最近; batch bulk multiple 批量; rule policy 规则 策略; limit quota 限额 配额; report 报告 报表; scan 扫描
  schedule calendar 日程 日历; contact 联系人; article blog 文章; rank ranking leaderboard 排名 排行; system 系统; pet 宠物; milestone 里程碑; collaborator contributor 协作者 贡献者; identity 身份`

const isChinese = (word: string): boolean => /\p{Script=Han}/u.test(word)

/** The first term stands for a word: a longer Chinese word is known by its first two characters. */
function groupOf(words: string): string[] {
  return words.split(' ').flatMap((word) => termsOf(word).slice(0, 1))
}

const ACTION_GROUPS = Object.entries(ACTIONS).map(([action, words]) => [action as Action, groupOf(words)] as const)
const THING_GROUPS = THINGS.split(/[;\n]/).map(groupOf)

export function actionsOf(term: string): Action[] {
  return ACTION_GROUPS.filter(([, group]) => group.includes(term)).map(([action]) => action)
}

/** Other terms for this one, each with how much a match on it is worth. A translation is worth more than a near synonym. */
export function relativesOf(term: string): [term: string, worth: number][] {
  const things = THING_GROUPS.filter((group) => group.includes(term)).flatMap((group) =>
    group.map((other, index): [string, number] => [
      other,
      isChinese(other) === isChinese(term) ? 0.6 : index === 0 || isChinese(other) ? 0.9 : 0.7,
    ]),
  )
  const verbs = ACTION_GROUPS.filter(([, group]) => group.includes(term)).flatMap(([, group]) =>
    [group[0]!, group[1]!, ...group.filter(isChinese).slice(0, 4)].map((other): [string, number] => [other, 0.4]),
  )
  return [...things, ...verbs]
}
