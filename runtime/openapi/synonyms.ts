// Words that people use for one thing, in English and Chinese. None belongs to one API.

/** A semicolon or a line's end closes a group. Its first word is the one that documents use most. */
export const SYNONYMS = `
  search find query lookup 搜索 查找 检索 搜寻; cancel abort stop terminate halt 取消 停止 终止 中止 void 作废 撤销 撤回 中断
  start run launch trigger execute begin 启动 运行 执行 触发 开始 boot 发起; restart reboot 重启
  retry rerun redo again 重试 重新; pause suspend freeze 暂停 snooze hold 挂起; resume unpause continue 继续
  restore recover rollback revert undo 恢复 回滚 还原 recovery undelete reinstate 找回 回退
  enable activate 启用 开启 激活 allow 打开 允许; disable deactivate 禁用 停用 停掉; close 关闭 resolve 结束; lock 锁定
  unlock 解锁; block ban 屏蔽 封禁 blacklist 拉黑 黑名单 封锁; archive 归档; merge 合并
  copy duplicate clone 复制 fork 拷贝 克隆; upload attach 上传; download export 下载 导出; import 导入
  send post 发送 deliver 发出; invite invitation 邀请; join 加入; leave quit exit 离开 退群
  assign 分配 指派 assignee 派给; bind link connect 绑定 关联 associate attach 连接 挂载
  verify validate check confirm 验证 校验 检查 确认 test 测试 核实 核验; approve accept 批准 同意 审批 通过 审核
  reject decline deny 拒绝 dismiss 驳回; subscribe subscription watch follow 订阅 关注
  compare diff difference 比较 对比 差异 区别; login signin authenticate auth 登录 登陆 认证; logout signout 退出 登出
  register signup 注册; refresh renew 刷新 rotate regenerate 轮换 更换 续期; reset 重置; sync synchronize 同步
  translate translation 翻译
  user member people person someone account 用户 成员 账号 账户 人员 teammate colleague 同事
  me my mine myself current authenticated own self 当前 我的 自己; profile 资料 个人
  admin administrator 管理员 sysadmin superuser
  organization organisation org company 组织 公司 tenant 租户 机构 企业; team group 团队 群组 分组; department dept 部门
  role 角色; permission access privilege 权限 scope grant 授权; customer client 客户 顾客 buyer
  repository repo 仓库 代码库; project 项目; branch 分支; commit 提交; tag label 标签; release 发行 发布
  version revision 版本; issue bug ticket 问题 议题 工单 缺陷; pull pr 拉取 合并请求; review 评审 审查 reviewer
  comment reply 评论 回复 留言 note 备注; message chat sms text 消息 短信 聊天
  conversation channel 对话 会话 频道 thread 群聊; call phone 电话 通话; email mail 邮件 邮箱; notification notice 通知 推送
  alert alarm 告警 警报 报警; file document attachment 文件 文档 附件; folder directory 目录 文件夹
  image picture photo 图片 图像 照片 镜像 draw illustration 画图 绘图; avatar 头像; video 视频
  audio speech voice 音频 语音 aloud speak 朗读; recording 录音; page 页面; content 内容
  config configuration setting preference option 配置 设置 参数 选项
  status state health 状态 健康 online presence 在线 状况
  statistic stats metric usage 统计 指标 用量 analytics insight 分析 使用量; count number total 数量 总数 多少 几个 个数
  log history audit 日志 历史 记录 流水; password 密码 pwd 口令; token credential 令牌 凭证; key secret 密钥; captcha 验证码
  session 会话; webhook hook callback 钩子 回调; event activity 事件 活动 动态; job task 任务 作业 run 工作
  workflow pipeline 工作流 流水线; order purchase buy 订单 购买 下单; product item goods 产品 商品
  price cost 价格 spend spent expense 费用 花费 成本 定价; payment pay charge 支付 付款 money 收款 扣款; refund 退款 退钱
  invoice bill 发票 账单; balance 余额 money fund 资金; coupon discount 优惠 折扣 promotion 促销; inventory stock 库存
  store shop 商店; deploy deployment 部署 上线; build 构建; site website 站点 网站; domain 域名 dns hostname
  server 服务器 host machine 主机; service 服务; container 容器; network 网络; volume 存储卷 数据卷; node 节点; cluster 集群
  database db 数据库; collection 集合; snapshot backup 快照 备份 存档; index 索引; variable env 变量; environment 环境
  template 模板; category type 分类 类别 类型; menu 菜单; dictionary dict 字典; application app 应用; model 模型
  vector embedding 向量; address location 地址; name 名称 名字; star favorite favourite 收藏 星标
  latest newest recent last 最新 最近; batch bulk multiple 批量; rule policy 规则 策略 政策
  limit quota 限额 配额 allowance 额度 限制 上限; report 报告 报表; scan 扫描 vulnerability
  schedule calendar 日程 日历 cron periodic 定时 计划 排期 周期; contact 联系人; article blog 文章
  rank ranking leaderboard 排名 排行; system 系统; pet 宠物; milestone 里程碑; collaborator contributor 协作者 贡献者
  identity 身份 实名; remove kick expel evict 踢出 移出 踢掉; prune purge clean cleanup flush clear 清理 清除 清空
  transfer move hand migrate 转移 转让 移交 迁移 移动 转账; rename 改名 重命名; replicate replication mirror 复制
  upsert insert 插入 写入; replace overwrite 覆盖 替换; extend prolong renew longer 延长 续费
  expire expiry expiration 过期 到期; publish 发布 公开; share 分享 共享; preview 预览; render 渲染
  convert transform 转换; install installation 安装; uninstall 卸载; upgrade 升级; scale resize 扩容 缩容 伸缩 大小
  push 推送; ping reachable connectivity 连通; disconnect detach unlink unbind 断开 解绑
  unsubscribe unfollow 退订 取关; unblock unban 解封; mute silence snooze disturb 静音 静默 免打扰 屏蔽; pin 置顶 固定
  react reaction emoji 表情 点赞 回应; remind reminder 提醒; vote poll 投票; read 已读; unread 未读; mark flag 标记
  sort order 排序; filter 筛选 过滤; finish complete finalize done 完成; confirm acknowledge 确认; capture 捕获
  kill 杀掉 强制; wait 等待; exec execute command 命令; switch change 切换 换到; sign signature 签名 签署
  encrypt encryption 加密; decrypt 解密; protect protection 保护; monitor monitoring telemetry 监控; trace 追踪
  optimize optimization 优化; train training tune tuning finetune 训练 微调; evaluate evaluation eval 评估 评测
  moderate moderation harmful abuse 违规 审核; transcribe transcription transcript 转写 转录 听写
  complete completion 补全; assistant agent bot robot 助手 智能体 机器人; prompt 提示词; response answer 响应 回答
  request 请求 申请; feedback 反馈; member membership belong participant 成员 参与; owner ownership 所有者 拥有者
  recipient receiver 接收 收件; sender 发件; employee staff 员工 职员; position post 岗位 职位; guest visitor 访客
  author creator 作者; follower 粉丝; friend 好友 朋友; vendor supplier provider 供应商 提供商; merchant seller 商户 商家
  storage disk space usage quota 存储 磁盘 空间 容量 占用; memory ram 内存; cache 缓存; queue 队列; process 进程
  instance 实例; port 端口; proxy 代理; gateway 网关; route routing 路由; firewall 防火墙; dns 解析; record entry 记录 条目
  zone region 区域 地区; certificate cert ssl tls https 证书; vulnerability cve 漏洞; security 安全
  license licence 许可 协议; plugin extension addon 插件 扩展; package 软件包; dependency 依赖; artifact 制品 产物
  registry 镜像仓库 注册表; bucket 存储桶; namespace 命名空间; workspace 工作区; shard 分片; replica 副本; alias 别名
  table 表格 数据表; column field property attribute 字段 属性; row 行数; schema 结构; metadata 元数据; data 数据
  dataset 数据集; function 函数; script 脚本; code source 代码 源码; snippet gist 片段; api endpoint 接口
  resource asset 资源 资产 素材; device 设备; traffic view visit 流量 访问 浏览; error failure failed 错误 失败 异常
  incident outage 故障 事故; result output 结果 输出; progress 进度; summary overview 摘要 概览 概况 汇总; retention 保留
  garbage gc 垃圾 回收; runner worker 运行器; operation action 操作; change modification edit 变更 改动
  previous earlier 上一 之前; default 默认; public 公共 公开; private 私有 私密; global 全局; available 可用; pending 待处理
  similar nearest neighbour neighbor 相似 最近邻; link url 链接 网址; topic subject 主题 话题; title 标题
  description purpose 描述 简介 说明; text 文本 文字; language locale 语言; country 国家; city 城市; time date 时间 日期
  weather 天气; map 地图; form 表单; submission 提交; draft 草稿; announcement 公告; board kanban 看板; card 卡片 银行卡
  component 组件; style 样式; library 资源库; meeting conference 会议; room 房间; media 媒体; stream 直播; number 号码
  fax 传真; question 提问; survey 问卷; course 课程; book 图书 书籍; ticket 门票
  booking reservation appointment 预订 预约; tax 税率 税务 税费; payout withdraw withdrawal 提现 打款; transaction 交易
  dispute chargeback 争议 拒付; plan 套餐 方案; quote 报价; receipt 收据; credit 积分 信用; currency 货币 币种
  exchange 汇率 兑换; bank 银行; wallet 钱包; topup recharge 充值; fee 手续费; billing 计费; checkout 结账 结算
  cart basket 购物车; shipping shipment delivery 物流 发货 配送 运费; warehouse 仓库; brand 品牌; contract 合同
  budget 预算`

/** What people say in several words, and a document in one. The two parts of a verb may stand apart. */
export const PHRASES: readonly (readonly [phrase: RegExp, word: string])[] = [
  // "I" and 我 are mostly filler, as in "I want to", but not here.
  [/\bam I\b|我(?=[属有在是])/i, 'my'],
  [/\bhow many\b/i, 'count'],
  [/\bhow much\b/i, 'usage'],
  [/\bwho(?! am I)\b|谁/i, 'member'],
  [/^\s*when\b|\bhow often\b|什么时候/i, 'schedule'],
  [/\b(turn|switch)\b.*\bon\b/i, 'enable'],
  [/\b(turn|switch|shut)\b.*\boff\b/i, 'disable'],
  [/\bshut\b.*\bdown\b/i, 'stop'],
  [/\bback(ed|ing)? (\w+ ){0,3}up\b/i, 'backup'],
  [/\b(roll|go|bring|put|get)\b.*\bback\b/i, 'restore'],
  [/\b(money|pay|paid)\b.*\bback\b/i, 'refund'],
  [/\b(set|spin)\b.*\bup\b/i, 'create'],
  [/\bsign\b.*\bup\b/i, 'register'],
  [/\b(log|sign) (\w+ ){1,3}out\b/i, 'logout'],
  [/\b(throw|take|kick)\b.*\b(out|off|down|away)\b/i, 'remove'],
  [/\b(left|remaining)\b|剩余|还剩/i, 'limit'],
]
